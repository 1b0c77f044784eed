// Another extension in pi: a subagent tool of each kind, and a tool that sends a prompt.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { SessionManager, createAgentSession } from "@earendil-works/pi-coding-agent";

export default function (pi) {
  async function inAnotherProcess(task) {
    const running = promisify(execFile)("pi", ["--provider", "scripted", "--model", "scripted", "-p", task]);
    running.child.stdin.end();
    await running;
  }

  async function inThisProcess(task, { cwd, model }) {
    const { session } = await createAgentSession({ cwd, model, sessionManager: SessionManager.inMemory() });
    await session.prompt(task);
  }

  pi.registerTool({
    name: "subagent",
    description: "Hand a task on",
    parameters: { type: "object", properties: { task: { type: "string" }, where: { type: "string" } } },
    async execute(_id, { task, where }, _signal, _onUpdate, ctx) {
      if (where === "prompt") pi.sendUserMessage(task, { deliverAs: "steer" });
      else await (where === "inside" ? inThisProcess : inAnotherProcess)(task, ctx);
      return { content: [{ type: "text", text: "Handed on." }], details: {} };
    },
  });
}
