format: 1
t_norm: min
output:
  name: heat
  terms: {}
  default: 153.88191666666668
  nearest: true
rules:
- if: {heat: low}
  then: {intercept: 370.63249630489236, slopes: {heat: -9.814336722927855}}
- if: {heat: medium}
  then: {intercept: -39.050171566460754, slopes: {heat: 0.6359013420172633}}
- if: {heat: high}
  then: {intercept: -96.71436308915605, slopes: {heat: 11.666771994625282}}
variables:
  heat:
    low: {falling: [0.1, 20.0]}
    medium: {triangle: [0.1, 20.0, 39.9]}
    high: {rising: [20.0, 39.9]}
