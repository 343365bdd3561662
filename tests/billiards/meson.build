unit_tests = [
  'aim', 'aim_calls', 'aim_goals', 'contact', 'cue', 'eight_ball', 'fit', 'fit_calls', 'fit_guess',
  'impact', 'impact_calls', 'mesh', 'motion', 'player', 'player_calls', 'pocket', 'rail',
  'rotation', 'rubber', 'rules_calls', 'separate', 'shot', 'shot_batch', 'shot_limits',
  'shot_properties', 'shot_scatter', 'snooker', 'stroke', 'table', 'three_cushion',
]
support_sources = files('aiming.c', 'audit.c', 'play.c', 'random_scene.c', 'refereeing.c')
case_kinds = ['carom', 'cushion', 'levels', 'play', 'shots']
validations = [
  'aims', 'ball_collisions', 'carom_tracks', 'cushion_rebound', 'pool_calibration', 'step_rules',
]
fuzzers = [
  'billiards_aim', 'billiards_cushion', 'billiards_fit', 'billiards_player', 'billiards_rules',
  'billiards_shots',
]
soaks = ['billiards', 'billiards_games']
