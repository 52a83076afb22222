version: v2
modules:
  - path: proto
  - path: engines/imba/proto
  - path: engines/twin-cores/proto
  - path: engines/silence/proto
  - path: engines/brov/proto
  - path: engines/vanguard/proto
  - path: examples/relay/proto
  - path: loadtest/proto
lint:
  use:
    - STANDARD
breaking:
  use:
    - FILE
