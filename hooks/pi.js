// remit's extension for pi. `remit init` writes this file and `remit uninstall` removes it, so edits don't last.
// It holds no policy: it passes pi's events to remit's hook, and does what the answers say.

import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { homedir } from "node:os";

const HOOK_MS = 20000;
const CANNOT_RUN = { systemMessage: "remit could not run. `remit doctor` says why." };

const launcher = () => `${process.env.HOME || homedir()}/.local/share/remit/hook.sh`;

// Shared by every copy in the process: the user's and the project's, and those that a subagent or /reload loads.
const shared = (globalThis[Symbol.for("remit.pi")] ??= { copies: 0, sessions: new Map() });

// It never rejects, since pi would take that for a refusal.
function send(payload) {
  return new Promise((resolve, reject) => {
    const text = JSON.stringify(payload);
    const options = { stdio: ["pipe", "pipe", "ignore"], timeout: HOOK_MS };
    const child = spawn("/bin/sh", [launcher(), "pi"], options);
    const chunks = [];
    child.stdout.on("data", (chunk) => chunks.push(chunk));
    child.on("error", reject);
    child.on("close", (code) => (code === 0 ? resolve(Buffer.concat(chunks).toString()) : reject()));
    child.stdin.on("error", () => {}); // its exit status tells
    child.stdin.end(text);
  })
    .then((answer) => JSON.parse(answer || "{}"))
    .catch(() => CANNOT_RUN);
}

// pi does not say who began a session. One that nobody sees, begun beside a person's or during a call, is a subagent's.
function parentOf(ctx) {
  const found = [...shared.sessions.values()].findLast((other) => other.attended || other.running.size);
  return ctx.hasUI || !found ? "" : found.id;
}

function sessionOf(ctx) {
  const id = ctx.sessionManager.getSessionId();
  if (!shared.sessions.has(id)) {
    shared.sessions.set(id, { id, parent: parentOf(ctx), attended: ctx.hasUI, running: new Set(), copy: 0 });
  }
  return shared.sessions.get(id);
}

const forAgent = (content) => ({ customType: "remit", content, display: false });

export default function (pi) {
  if (!existsSync(launcher())) return;
  const copy = ++shared.copies;
  let dialogs = Promise.resolve(); // a script can make several calls at once, and pi shows one dialog at a time

  // Only the copy that was loaded last acts, so each event is told once.
  function on(name, handle) {
    pi.on(name, (event, ctx) => {
      const session = sessionOf(ctx);
      session.copy = Math.max(session.copy, copy);
      return session.copy === copy ? handle(event, ctx, session) : undefined;
    });
  }

  async function tell(name, ctx, session, fields) {
    const answer = await send({
      hook_event_name: name,
      session_id: session.id,
      parent_id: session.parent,
      turn: session.turn,
      transcript_path: ctx.sessionManager.getSessionFile(),
      cwd: ctx.cwd,
      can_ask: ctx.hasUI,
      ...fields,
    });
    if (answer.systemMessage && ctx.hasUI) ctx.ui.notify(answer.systemMessage, "info");
    else if (answer.systemMessage) console.error(answer.systemMessage);
    return answer;
  }

  const callFields = (call) => ({ tool_name: call.toolName, tool_input: call.input, tool_use_id: call.toolCallId });

  on("session_start", async (_, ctx, session) => {
    await tell("SessionStart", ctx, session);
  });

  on("session_compact", async (_, ctx, session) => {
    const { context } = await tell("SessionStart", ctx, session, { source: "compact" });
    if (context) pi.sendMessage(forAgent(context), { triggerTurn: false });
  });

  on("session_shutdown", (_event, _ctx, session) => {
    shared.sessions.delete(session.id);
  });

  on("input", async ({ text, source, streamingBehavior }, ctx, session) => {
    Object.assign(session, { turn: randomUUID(), retried: false });
    // pi's own record of a prompt has templates filled in, and does not say who sent it.
    pi.appendEntry("remit", { remitTurn: session.turn, text, source });
    const { context } = await tell("UserPromptSubmit", ctx, session, { prompt: text, source });
    if (!streamingBehavior) session.context = context;
    else if (context) pi.sendMessage(forAgent(context), { triggerTurn: false });
  });

  on("before_agent_start", (_event, _ctx, session) => {
    const { context } = session;
    session.context = undefined;
    return context ? { message: forAgent(context) } : undefined;
  });

  on("tool_call", async (call, ctx, session) => {
    const { decision, reason, question } = await tell("PreToolUse", ctx, session, callFields(call));
    if (question) {
      const ask = () => ctx.ui.confirm(question.title, question.call, { signal: ctx.signal });
      dialogs = dialogs.then(ask).catch(() => false);
      if (!(await dialogs)) {
        await tell("Declined", ctx, session, callFields(call));
        return { block: true, reason: question.declined };
      }
    } else if (decision === "deny") return { block: true, reason };
    session.running.add(call.toolCallId);
  });

  on("tool_result", async (call, ctx, session) => {
    session.running.delete(call.toolCallId);
    await tell("PostToolUse", ctx, session, { ...callFields(call), is_error: call.isError, mode: ctx.mode });
  });

  on("agent_end", async ({ messages }, ctx, session) => {
    session.running.clear();
    const last = messages.findLast(({ role }) => role === "assistant");
    const parts = last?.content.filter(({ type }) => type === "text");
    const brokenOff = ["aborted", "error"].includes(last?.stopReason); // such a turn must stay ended
    const { retry } = await tell("Stop", ctx, session, { parts, stop_hook_active: session.retried || brokenOff });
    if (!retry) return;
    session.retried = true;
    pi.sendMessage(forAgent(retry), { deliverAs: "followUp", triggerTurn: true });
  });
}
