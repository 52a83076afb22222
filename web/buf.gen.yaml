version: v2
clean: true
inputs:
  # Every module in the project's buf.yaml: the server's, and each game's.
  - directory: ..
plugins:
  - local: protoc-gen-es
    out: src/gen
    opt: target=ts
