// Version 2

async function setup(host) {
  if (!host.tool || !existsSync(launcher())) return; // version 1 calls this too, and offers no hooks here
  const { directory } = host.location;
  const sessions = new Map();
  const allowed = new Set();
  const keyOf = (sessionID, callID) => `${sessionID} ${callID}`;

  function session(id) {
    if (!sessions.has(id)) sessions.set(id, {});
    return sessions.get(id);
  }

  async function tell(name, sessionID, fields = {}) {
    const known = session(sessionID);
    known.parent ??= await quietly(async () => (await host.session.get({ sessionID })).parentID ?? "");
    const answer = await report(name, sessionID, known, directory, { version: 2, ...fields });
    if (answer === CANNOT_RUN && !known.warned) {
      known.warned = true; // a plugin can show the user nothing, so the agent has to
      await remark(sessionID, `Tell the user this: ${answer.systemMessage}`);
    }
    return answer;
  }

  // For the agent. It is not a prompt, and starts no turn.
  function remark(sessionID, text) {
    return quietly(() => host.session.synthetic({ sessionID, text, resume: false }));
  }

  async function callFields({ tool, id, input }) {
    const servers = tool.includes("_") ? await quietly(async () => (await host.mcp.list()).data) : [];
    return { tool_name: tool, tool_input: input ?? {}, tool_use_id: id, mcp_servers: servers?.map(({ name }) => name) };
  }

  async function consult({ prompt, model }) {
    const named = model && { model: { providerID: model.providerID, id: model.modelID } };
    const generate = host.experimental?.generate ?? host.generate;
    return (await quietly(() => inTime(generate.text({ prompt, ...named }))))?.text || null;
  }

  // Returns only on a person's yes. The dialog shows nothing but the action's name, so that is the question.
  async function ask({ sessionID, agent, messageID, id }, { question, reason }) {
    const source = { type: "tool", messageID, id };
    const began = performance.now();
    const byPerson = () => performance.now() - began >= QUICKEST_PERSON_MS; // --auto answers at once, and unmarked
    try {
      await host.permission.assert({ sessionID, agent, action: question, resources: ["*"], source });
    } catch (error) {
      if (byPerson()) throw error; // their no, with any words that they added
    }
    if (!byPerson()) throw new Error(reason);
  }

  await host.session.hook("prompt", async ({ sessionID, messageID, prompt }) => {
    const known = session(sessionID);
    const { typed } = known;
    Object.assign(known, { prompt: messageID, typed: undefined, retried: false });
    const parts = [{ type: "text", text: prompt.text }];
    const { context } = await tell("UserPromptSubmit", sessionID, { parts, ...typed });
    if (context) await remark(sessionID, context);
  });

  await host.tool.hook("execute.before", async (call) => {
    session(call.sessionID).agent = call.agent;
    const fields = { ...(await callFields(call)), can_ask: Boolean(host.permission.assert) };
    const answer = await ruling((consulted) => tell("PreToolUse", call.sessionID, { ...fields, consulted }), consult);
    allowed.delete(keyOf(call.sessionID, call.id));
    if (answer.question) {
      await ask(call, answer).catch(async (error) => {
        await tell("Declined", call.sessionID, fields);
        throw error;
      });
    } else if (answer.decision === "deny") throw new Error(answer.reason);
    else if (APPROVE_PROMPTS && answer.decision === "allow") allowed.add(keyOf(call.sessionID, call.id));
  });

  await host.permission.hook("evaluate", (request) => {
    if (request.effect === "deny") return;
    if (request.action.startsWith("remit")) request.effect = "ask";
    else if (allowed.has(keyOf(request.sessionID, request.source?.id))) request.effect = "allow";
  });

  await host.tool.hook("execute.after", async (call) => {
    allowed.delete(keyOf(call.sessionID, call.id));
    if (call.status !== "completed") return;
    const { output, metadata } = call.result;
    const outcome = { exit: metadata?.exit, answers: metadata?.answers ?? output?.answers };
    const { context } = await tell("PostToolUse", call.sessionID, { ...(await callFields(call)), metadata: outcome });
    if (context) await remark(call.sessionID, context);
  });

  await host.session.hook("experimental.idle", async ({ sessionID }) => {
    const known = session(sessionID);
    const fields = { stop_hook_active: Boolean(known.retried) };
    try {
      const last = (await host.session.context({ sessionID })).findLast(({ type }) => type === "assistant");
      fields.parts = last?.content.filter(({ type }) => type === "text");
    } catch (error) {
      fields.transport_error = `the last message could not be fetched: ${error.message}`;
    }
    const { retry } = await tell("Stop", sessionID, fields);
    if (!retry) return;
    known.retried = true;
    await quietly(() => host.session.synthetic({ sessionID, text: retry }));
  });

  await host.session.hook("compaction", async ({ sessionID, system }) => {
    const { context } = await tell("SessionStart", sessionID, { source: "compact" });
    if (context) system.push({ type: "text", text: context });
  });

  await host.command.transform((commands) =>
    commands.add({
      name: "grill",
      description: GRILL.description,
      execute: async ({ sessionID, prompt, delivery }) => {
        session(sessionID).typed = { command: "grill", arguments: prompt.text };
        const text = GRILL.template.replace("$ARGUMENTS", () => prompt.text);
        await host.session.prompt({ ...prompt, sessionID, text, delivery });
      },
    }),
  );

  await host.tool.transform((tools) =>
    tools.add({
      name: "intent_context",
      description: INTENT_CONTEXT.description,
      input: { type: "object", properties: INTENT_CONTEXT.args },
      options: { codemode: false },
      execute: async ({ format }, { sessionID }) => {
        const { result } = await tell("IntentContext", sessionID, { format });
        return { content: result?.output ?? CANNOT_RUN.systemMessage };
      },
    }),
  );

  quietly(async () => {
    for await (const { type, data: about } of host.event.subscribe()) {
      if (type !== "session.deleted" || !sessions.has(about.sessionID)) continue;
      await tell("SessionDeleted", about.sessionID);
      sessions.delete(about.sessionID);
    }
  });
}

export default { id: "remit", server: Remit, setup };
