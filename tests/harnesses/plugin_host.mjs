// Stands in for opencode around the real plugin: node plugin_host.mjs PLUGIN 'STEPS'. Prints what happened, as JSON.

const seen = { results: [], logged: [], created: [], deleted: [], prompted: [] };
const world = { fetch: "rejects", lost: [], says: '{"match": true}' };
const client = {
  app: { log: async ({ body }) => seen.logged.push(body.message) },
  tui: { showToast: async () => {} },
  session: {
    get: async () => ({ data: {} }),
    message: async () => {
      if (world.fetch === "rejects") throw new Error("hung up");
      return { error: { name: "Gone" } };
    },
    create: async ({ body }) => ({ data: { id: `side${seen.created.push(body)}` } }),
    abort: async () => ({ data: true }),
    delete: async ({ path }) => seen.deleted.push(path.id),
    prompt: async ({ path }) => {
      seen.prompted.push(path.id);
      if (world.lost.includes(path.id)) return { error: { name: "NotFoundError" } };
      return { data: { parts: [{ type: "text", text: world.says }] } };
    },
  },
};

const { Remit } = await import(process.argv[2]);
const hooks = await Remit({ client, directory: process.cwd() });
const sessionID = "ses_1";
const event = (type, properties) => hooks.event({ event: { type, properties: { sessionID, ...properties } } });
let count = 0;
const steps = {
  world: (changes) => Object.assign(world, changes),
  user: (text) =>
    hooks["chat.message"]({ sessionID }, { message: { id: `msg_${++count}` }, parts: [{ type: "text", text }] }),
  compact: () => hooks["experimental.session.compacting"]({ sessionID }, { context: seen.results }),
  bash: (command) =>
    hooks["tool.execute.before"]({ tool: "bash", sessionID, callID: `${++count}` }, { args: { command } }).then(
      () => seen.results.push("runs"),
      (error) => seen.results.push(error.message.split(":")[0]),
    ),
  idle: async () => {
    await event("message.updated", { info: { id: `msg_${++count}`, sessionID, role: "assistant" } });
    await event("session.idle");
  },
  event: (type) => event(type, { info: { id: sessionID } }),
};
for (const [name, value] of JSON.parse(process.argv[3])) await steps[name](value);
await hooks.dispose?.();
console.log(JSON.stringify({ ...seen, hooks: Object.keys(hooks) }));
