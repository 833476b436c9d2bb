any-move: {steps: [{lost: {}, expect: {tasks: [any-move]}}]}
cover-an-ally: {steps: [{lost: {}, expect: {tasks: [cover-ally]}}]}
grapple: {inflicts: {blocked: 0}, steps: [{expect: {tasks: [resist-grapple]}}]}
help-another: {steps: [{lost: {}, expect: {tasks: [help-another]}}]}
run-away:
  steps:
    - {who: b, move: wrap}
    - {who: d, move: block, target: c}
    - {refused: barred-by-condition}
    - {who: c, refused: barred-by-condition}
    - {who: b, expect: {tasks: [run-away]}}
run-away, from a trapping ability:
  b: {ability: shadow-tag}
  c: {ability: run-away}
  steps: [{refused: barred-by-ability}, {who: c, expect: {tasks: [run-away]}}]
stabilize-an-ally:
  steps:
    - {refused: no-target}
    - {hit: 30, target: c}
    - {lost: {}, expect: {tasks: [stabilise]}}
struggle:
  a: {attributes: {special: 7}}
  c: {attributes: {strength: 6}}
  b: {types: [ghost]}
  steps: [{lost: {b: 3}}, {who: c, lost: {b: 2}}]
struggle-physical:
  steps: [{lost: {b: 1}}, {move: struggle-special, refused: move-used}, {rounds: 1}, {move: struggle-special}]
struggle-special:
  steps: [{lost: {b: 1}}, {move: struggle-physical, refused: move-used}]
struggle, is one move with its forms:
  steps:
    - {}
    - {move: struggle-special, refused: move-used}
    - {who: c, move: struggle-physical}
    - {who: c, refused: move-used}
struggle, with Special meets Special Defence:
  a: {attributes: {special: 7}}
  b: {attributes: {insight: 2}}
  steps: [{lost: {b: 5}}]
