import java.util.List;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.MatchesApi;
import org.openapitools.client.api.PlayersApi;
import org.openapitools.client.api.SessionsApi;
import org.openapitools.client.model.LogInRequest;
import org.openapitools.client.model.RegisterRequest;
import org.openapitools.client.model.ReportResultRequest;
import org.openapitools.client.model.StartMatchRequest;

/** Plays a classic match and a battle through the client that openapi-generator wrote. */
public class Play {
  public static void main(String[] args) throws ApiException {
    var ann = join(args[0], "Java Ann");
    var bob = join(args[0], "Java Bob");

    var match = ann.startMatch(new StartMatchRequest().game("classic").opponent("Java Bob"), null, null, null);
    var concession = new ReportResultRequest().result(ReportResultRequest.ResultEnum.NUMBER_1);
    var ended = bob.reportResult(match.getId(), concession, null, null);
    if (!ended.getWinner().getNickname().equals("Java Ann")) throw new AssertionError(ended);

    var battle = ann.startMatch(new StartMatchRequest().game("stefamon").bot(true), null, null, null);
    if (battle.getLog().isEmpty()) throw new AssertionError(battle);
    System.out.println("Played a match and a battle.");
  }

  private static MatchesApi join(String url, String nickname) throws ApiException {
    var client = new ApiClient();
    client.updateBaseUri(url);
    var registration = new RegisterRequest().nickname(nickname).password("secret").stefamonIds(List.of("1"));
    new PlayersApi(client).register(registration, null, null);
    var session = new SessionsApi(client).logIn(new LogInRequest().nickname(nickname).password("secret"), null);
    client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + session.getAccessToken()));
    return new MatchesApi(client);
  }
}
