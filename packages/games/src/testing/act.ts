/** Runs an action as accounts does: the input goes through its schema first. */
export function act(game, profile, name, input = {}, nowMs = 0) {
  const action = game.profile.actions[name];
  return action.run(profile, action.input.parse(input), nowMs);
}
