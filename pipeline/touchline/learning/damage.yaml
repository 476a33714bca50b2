format: 1
scenes:
  midfield:
    midfield: 0.87
    goal_area: 0.11
    medium: 0.015
    other: 0.005
  goal_area:
    goal_area: 0.89
    midfield: 0.07
    medium: 0.035
    other: 0.005
  medium:
    medium: 0.82
    close_up: 0.1
    goal_area: 0.05
    midfield: 0.03
  close_up:
    close_up: 0.87
    medium: 0.08
    crowd: 0.015
    bench: 0.01
    other: 0.015
    goal_area: 0.01
  crowd:
    crowd: 0.65
    close_up: 0.25
    other: 0.1
  bench:
    bench: 0.3
    close_up: 0.55
    crowd: 0.1
    other: 0.05
  other:
    other: 0.8
    close_up: 0.15
    crowd: 0.05
error_seconds: 3.0
transitions:
  cut:
    cut: 0.93
    dissolve: 0.02
    none: 0.05
  dissolve:
    dissolve: 0.72
    cut: 0.06
    logo: 0.02
    none: 0.2
  logo:
    logo: 0.5
    dissolve: 0.25
    cut: 0.15
    none: 0.1
false_boundaries:
  cut: 0.3
  dissolve: 0.3
  logo: 0.05
replays_lost: 0.2
replays_frayed: 0.12
false_replays:
  pitch: 0.01
  close: 0.06
  people: 0.04
  'off': 0.04
