# Counted by scripts/replays.py on matches that people labelled for SoccerNet-v2 (Deliège et al., 2021).
first: {live: 0.997, replay: 0.00309}
state:
  live:
    wide: {live: 0.985, replay: 0.0148}
    near: {live: 0.892, replay: 0.108}
    'off': {live: 0.932, replay: 0.0681}
  replay:
    wide: {live: 0.327, replay: 0.673}
    near: {live: 0.568, replay: 0.432}
    'off': {live: 0.459, replay: 0.541}
opening:
  live:
    live: {cut: 0.736, dissolve: 0.108, logo: 0.0109, none: 0.145}
    replay: {cut: 0.144, dissolve: 0.315, logo: 0.488, none: 0.0537}
  replay:
    live: {cut: 0.122, dissolve: 0.322, logo: 0.493, none: 0.0621}
    replay: {cut: 0.119, dissolve: 0.601, logo: 0.0239, none: 0.256}
view:
  live:
    wide:
      live: {wide: 0.131, near: 0.853, 'off': 0.0164}
      replay: {wide: 0.24, near: 0.667, 'off': 0.0927}
    near:
      live: {wide: 0.554, near: 0.418, 'off': 0.0281}
      replay: {wide: 0.438, near: 0.504, 'off': 0.058}
    'off':
      live: {wide: 0.323, near: 0.652, 'off': 0.0255}
      replay: {wide: 0.424, near: 0.48, 'off': 0.0956}
  replay:
    wide:
      live: {wide: 0.433, near: 0.559, 'off': 0.00826}
      replay: {wide: 0.139, near: 0.829, 'off': 0.0322}
    near:
      live: {wide: 0.592, near: 0.397, 'off': 0.0108}
      replay: {wide: 0.206, near: 0.705, 'off': 0.0889}
    'off':
      live: {wide: 0.547, near: 0.449, 'off': 0.00379}
      replay: {wide: 0.0631, near: 0.677, 'off': 0.26}
seconds:
  live:
    wide: {typical: 10.4, spread: 2.58}
    near: {typical: 3.4, spread: 1.83}
    'off': {typical: 2.42, spread: 1.87}
  replay:
    wide: {typical: 5.69, spread: 1.79}
    near: {typical: 5.34, spread: 1.69}
    'off': {typical: 4.29, spread: 1.93}
