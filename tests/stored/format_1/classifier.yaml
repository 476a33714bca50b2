format: 1
t_norm: min
classes:
  play: 0.25
  stay in: 0.75
calibration:
  sharpness: 0.09091384580272308
  power: 1.0
rules:
- if: {heat: [at most medium, at least medium], sky: clear}
  then: play
  confidence: 0.9939457066597226
  support: 29.137404580152673
  lower_confidence: 1.0
  lower_support: 28.008400420941857
- if: {heat: [at most medium, at least medium]}
  then: play
  confidence: 0.5442361160618808
  support: 29.137404580152673
  lower_confidence: 0.5689166624716652
  lower_support: 28.008400420941857
- if: {sky: wet}
  then: stay in
  support: 62.0
  lower_confidence: 1.0
  lower_support: 62.0
- if: {heat: fairly high}
  then: stay in
  confidence: 0.9849170437405731
  support: 37.67307692307692
  lower_confidence: 1.0
  lower_support: 36.71153846153847
variables:
  heat:
    at most medium: {upper: {falling: [29.569, 30.293]}, lower: {falling: [29.293, 30.017]}}
    at least medium: {upper: {rising: [8.37, 13.61]}, lower: {rising: [10.31, 15.56]}}
    fairly high: {upper: {rising: [29.0, 30.04]}, lower: {rising: [29.41, 30.45]}}
  sky: [clear, wet]
