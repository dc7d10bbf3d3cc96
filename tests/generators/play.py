"""Plays a classic match and a battle through the client that openapi-python-client wrote."""

import sys

from duelog_client import AuthenticatedClient, Client
from duelog_client.api.matches import report_result, start_match
from duelog_client.api.players import register
from duelog_client.api.sessions import log_in
from duelog_client.models import LogInBody, RegisterBody, ReportResultBody, ReportResultBodyResult, StartMatchBody

url = sys.argv[1]


def join(nickname):
    register.sync(client=Client(url), body=RegisterBody(nickname, "secret", stefamon_ids=["1"]))
    session = log_in.sync(client=Client(url), body=LogInBody(nickname, "secret"))
    return AuthenticatedClient(url, token=session.access_token)


ann, bob = join("Python Ann"), join("Python Bob")
match = start_match.sync(client=ann, body=StartMatchBody("classic", opponent="Python Bob"))
ended = report_result.sync(match.id, client=bob, body=ReportResultBody(ReportResultBodyResult(1)))
assert (ended.status, ended.result, ended.winner.nickname) == ("ended", 1, "Python Ann"), ended

battle = start_match.sync(client=ann, body=StartMatchBody("stefamon", bot=True))
assert battle.status == "ended" and battle.log, battle
print("Played a match and a battle.")
