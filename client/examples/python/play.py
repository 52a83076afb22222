"""Registers a player, queues, and plays one Vanguard match. Start it twice, and the two meet."""

import argparse
import queue
import secrets
from collections.abc import Iterator

import grpc
from croupier.v1 import (
    account_pb2,
    account_pb2_grpc,
    economy_pb2,
    economy_pb2_grpc,
    lobby_pb2,
    lobby_pb2_grpc,
    match_pb2,
    match_pb2_grpc,
)
from croupier.vanguard.v1 import intent_pb2, prompt_pb2
from google.protobuf import any as protobuf_any


def bearer(token: str) -> tuple[tuple[str, str]]:
    return (("authorization", f"Bearer {token}"),)


def register(channel: grpc.Channel) -> str:
    """Returns a new player's access token."""
    request = account_pb2.RegisterRequest(login=f"python-{secrets.token_hex(4)}", password=secrets.token_hex(16))
    return account_pb2_grpc.AccountServiceStub(channel).Register(request).tokens.access_token


def find_match(channel: grpc.Channel, token: str) -> str:
    """Takes the free deck, waits for an opponent, and returns the match's id."""
    claim = economy_pb2.ClaimStarterRequest(idempotency_key="starter", trial_deck="TD01", skip_tutorial=True)
    deck_id = economy_pb2_grpc.EconomyServiceStub(channel).ClaimStarter(claim, metadata=bearer(token)).deck_id
    lobby = lobby_pb2_grpc.LobbyServiceStub(channel)
    lobby.JoinQueue(lobby_pb2.JoinQueueRequest(queue="casual", deck_id=deck_id), metadata=bearer(token))
    frames = lobby.WatchSession(lobby_pb2.WatchSessionRequest(), metadata=bearer(token))
    for frame in frames:
        for engagement in frame.session.engagements:
            if engagement.match_id:
                frames.cancel()
                return engagement.match_id
    raise SystemExit("The server closed the session before an opponent came.")


def choose(prompt: prompt_pb2.Prompt) -> intent_pb2.Intent:
    """Every intent that a prompt lists is legal. This rides and attacks whenever it can."""
    eager = (intent for intent in prompt.intents if intent.WhichOneof("action") in ("ride", "attack"))
    return next(eager, prompt.default_intent)


def play(channel: grpc.Channel, ticket: str) -> match_pb2.Outcome:
    outbox: queue.SimpleQueue[match_pb2.PlayRequest | None] = queue.SimpleQueue()
    outbox.put(match_pb2.PlayRequest(attach=match_pb2.WatchRequest()))
    requests: Iterator[match_pb2.PlayRequest] = iter(outbox.get, None)
    answered = 0
    try:
        for frame in match_pb2_grpc.MatchServiceStub(channel).Play(requests, metadata=bearer(ticket)):
            if frame.HasField("ack") and not frame.ack.HasField("accepted"):
                raise SystemExit(f"A move was not accepted: {frame.ack}")
            if frame.update.HasField("outcome"):
                return frame.update.outcome
            prompt = prompt_pb2.Prompt()
            # An open prompt comes again with each update, so answer each id once.
            if frame.update.prompt.Unpack(prompt) and prompt.id > answered:
                answered = prompt.id
                intent = choose(prompt)
                print(f"{prompt_pb2.PromptKind.Name(prompt.kind)}: {intent.WhichOneof('action')}")
                submit = match_pb2.SubmitRequest(
                    intent_id=f"prompt-{prompt.id}", intent=protobuf_any.pack(intent), seen_seq=frame.update.seq
                )
                outbox.put(match_pb2.PlayRequest(submit=submit))
    finally:
        outbox.put(None)
    raise SystemExit("The stream ended before the match did.")


def main(address: str) -> None:
    with grpc.insecure_channel(address) as channel:
        token = register(channel)
        print("Waiting for an opponent...", flush=True)
        request = match_pb2.IssueTicketRequest(match_id=find_match(channel, token))
        issued = match_pb2_grpc.MatchServiceStub(channel).IssueTicket(request, metadata=bearer(token))
        outcome = play(channel, issued.ticket)
        print(f"{match_pb2.SeatResult.Name(outcome.results[issued.seat])} by {outcome.reason}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address", nargs="?", default="127.0.0.1:7400", help="the server's HOST:PORT")
    try:
        main(parser.parse_args().address)
    except grpc.RpcError as error:
        raise SystemExit(f"{error.code().name}: {error.details()}") from None
