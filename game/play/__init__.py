"""Games under way, solo, in a duel and in the workshop: all the policy, and no pixels."""
