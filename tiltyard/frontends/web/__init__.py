"""The browser edition: the engine that runs in a Web Worker, and the build of its site."""
