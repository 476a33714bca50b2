format: 1
t_norm: product
output:
  name: importance
  terms:
    very low: {falling: [0.0, 0.2]}
    low: {triangle: [0.0, 0.2, 0.4]}
    fairly low: {triangle: [0.2, 0.4, 0.6000000000000001]}
    fairly high: {triangle: [0.4, 0.6000000000000001, 0.8]}
    high: {triangle: [0.6000000000000001, 0.8, 1.0]}
    very high: {rising: [0.8, 1.0]}
  default: 0.11823124946057137
  nearest: false
rules:
- if: {goal_evidence: very low, chance: low}
  then: very low
  weight: 0.001405928161659788
- if: {goal_evidence: very low, chance: medium}
  then: low
  weight: 0.0025664553191264666
- if: {goal_evidence: very low, chance: high}
  then: fairly high
  weight: 0.00010000000000000009
- if: {goal_evidence: low, chance: low}
  then: very low
  weight: 0.011678615862539913
- if: {goal_evidence: low, chance: medium}
  then: low
  weight: 0.04282640292213835
- if: {goal_evidence: low, chance: high}
  then: very high
  weight: 0.000776765202278828
- if: {goal_evidence: fairly low, chance: low}
  then: low
  weight: 0.012950690709919962
- if: {goal_evidence: fairly low, chance: medium}
  then: low
  weight: 0.005466542984159042
- if: {goal_evidence: fairly low, chance: high}
  then: very high
  weight: 0.001657792645924414
- if: {goal_evidence: fairly high, chance: low}
  then: fairly low
  weight: 0.0023024973558277203
- if: {goal_evidence: fairly high, chance: medium}
  then: fairly low
  weight: 0.0060442064075456915
- if: {goal_evidence: fairly high, chance: high}
  then: very low
  weight: 0.0036890277673699286
- if: {goal_evidence: high, chance: low}
  then: fairly high
  weight: 0.005460227376137778
- if: {goal_evidence: high, chance: medium}
  then: very high
  weight: 0.005926078862968501
- if: {goal_evidence: high, chance: high}
  then: very high
  weight: 0.011621113306953885
- if: {goal_evidence: very high, chance: low}
  then: very high
  weight: 0.026881553877606476
- if: {goal_evidence: very high, chance: medium}
  then: fairly high
  weight: 0.0008610902109440026
- if: {goal_evidence: very high, chance: high}
  then: very low
variables:
  goal_evidence:
    very low: {falling: [-7.0, -5.0]}
    low: {triangle: [-7.0, -5.0, -3.0]}
    fairly low: {triangle: [-5.0, -3.0, -1.0]}
    fairly high: {triangle: [-3.0, -1.0, 1.0]}
    high: {triangle: [-1.0, 1.0, 3.0]}
    very high: {rising: [1.0, 3.0]}
  chance:
    low: {falling: [0.0, 0.40420957838145566]}
    medium: {triangle: [0.0, 0.40420957838145566, 0.8084191567629113]}
    high: {rising: [0.40420957838145566, 0.8084191567629113]}
