-- The rules that a node can run, each as GAME/VERSION.
ALTER TABLE nodes ADD rules text[] NOT NULL DEFAULT '{}';
