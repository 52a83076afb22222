version: v2
modules:
  - path: proto
  - path: engines/vanguard/proto
lint:
  use:
    - STANDARD
breaking:
  use:
    - FILE
