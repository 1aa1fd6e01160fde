using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [(name = "main", worker = (
    compatibilityDate = "2025-01-01",
    modules = [
      (name = "worker.js", esModule = embed "dist/worker.js"),
      (name = "batamo_bg.wasm", wasm = embed "dist/batamo_bg.wasm"),
    ],
  ))],
);
