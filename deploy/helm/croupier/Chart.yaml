apiVersion: v2
name: croupier
description: A distributed game backend that never loses an acknowledged move
type: application
version: 0.1.0
# For the sleep in a preStop hook.
kubeVersion: ">=1.30.0-0"
