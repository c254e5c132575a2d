"""The solver for morphs and knights, the puzzles in which counters are moved."""
