- id: air-lock
  always: [{who: everyone, mutes: [sun, rain, sandstorm, hail, snow, harsh-sun, typhoon, strong-winds]}]

- id: cloud-nine
  always: [{mutes: [sun, rain, sandstorm, hail, snow]}]
