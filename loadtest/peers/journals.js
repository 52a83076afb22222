// The ways to store a move. Each gives `append(move, onStored)`. A failure ends the process, and so the run.

import pg from "pg";

const BATCH_MOVES_MAX = 1024;
// Postgres shares one flush among concurrent commits, so this is well above the library's 10.
const POOL_CONNECTIONS = 32;

const INSERT_ONE = "INSERT INTO journal (match_id, position, entry) VALUES ($1, $2, $3)";
const INSERT_MANY = `INSERT INTO journal (match_id, position, entry)
                     SELECT * FROM unnest($1::uuid[], $2::bigint[], $3::bytea[])`;

function memory() {
  return (_move, onStored) => onStored();
}

function insert(connectionString) {
  const pool = new pg.Pool({ connectionString, max: POOL_CONNECTIONS, idleTimeoutMillis: 0 });
  return ({ matchId, position, note }, onStored) => {
    pool.query({ name: "insert", text: INSERT_ONE, values: [matchId, position, note] }).then(onStored);
  };
}

// Croupier's group commit: one batch is in flight, and the next gathers meanwhile.
async function batched(connectionString) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  await client.query("SET plan_cache_mode = force_generic_plan");
  const pending = [];
  let isWriting = false;

  function commit(batch) {
    const values = ["matchId", "position", "note"].map((column) => batch.map(({ move }) => move[column]));
    return client.query({ name: "insert", text: INSERT_MANY, values });
  }

  async function write() {
    while (pending.length > 0) {
      const batch = pending.splice(0, BATCH_MOVES_MAX);
      await commit(batch);
      for (const { onStored } of batch) {
        onStored();
      }
    }
    isWriting = false;
  }

  return (move, onStored) => {
    pending.push({ move, onStored });
    if (!isWriting) {
      isWriting = true;
      // After this turn of the event loop, so that the batch has every move that has already arrived.
      setImmediate(write);
    }
  };
}

export const journals = { memory, insert, batched };
