# How BroV moves. Times are milliseconds, rates radians a second, and lengths multiples of R.
# src/motion/clip.rs describes each field.
schema: 1

params:
  yaw: {range: [-0.65, 0.65], glide: {base: 0.0025}, gaze: [0.62, 0], about: the face turns right}
  pitch: {range: [-0.5, 0.5], glide: {base: 0.0025}, gaze: [0, 0.5], about: the face turns up}
  tilt: {range: [-0.2, 0.2], about: the body leans}
  roll: {range: [0, 12.566370614359172], about: the face rolls over the top}
  sx: {range: [0.78, 1.28], rest: 1, about: width}
  sy: {range: [0.78, 1.28], rest: 1, about: height}
  ox: {range: [-0.3, 0.3], about: a step right}
  oy: {range: [-0.3, 0.3], about: a step down}
  open: {range: [0.06, 1], rest: 1, about: the eyes are open}
  es: {range: [1, 1.25], rest: 1, about: size of the eyes}
  tint: {range: [0, 0.78], glide: {base: 0.002}, about: the state's colour rises from the base}
  red: {range: [0, 255], rest: 230, glide: {base: 0.002}, about: of the state's colour}
  green: {range: [0, 255], rest: 233, glide: {base: 0.002}, about: of the state's colour}
  blue: {range: [0, 255], rest: 238, glide: {base: 0.002}, about: of the state's colour}
  blush: {about: the cheeks redden}
  hands: {about: the hands come out}
  morph: {about: the body is a box}
  # A period of 0.25 s and a damping ratio of 0.6.
  slotH: {range: [0, 0.5], glide: {stiffness: 631.6546816697189, damping: 30.159289474462014}, about: height of the slot}
  badgeS: {range: [0, 1.1], rest: 1, about: size of the badge}
  physDx: {range: [-1, 1], glide: {stiffness: 60, damping: 9}, about: the outfit swings right}
  physDy: {range: [-1, 1], glide: {stiffness: 60, damping: 9}, about: the outfit sinks}
  dancingLevel: {about: it dances on its base}
  outfitPresence: {range: [0, 1.1], rest: 1, about: size of the outfit}
  browRaise: {range: [-1, 1], glide: {ms: 180}, about: the brow rises}
  browAngle: {range: [-1, 1], glide: {ms: 180}, about: its centre sinks}
  browSkew: {range: [-1, 1], glide: {ms: 180}, about: its right end lifts}
  browSlide: {range: [-0.15, 0.15], about: it slides right}
  mouthOpen: {about: the jaw drops}
  wave: {about: the right hand is up}
  swing: {range: [-1, 1], about: the hand swings}
  scratch: {about: a hand is at the brow}
  drool: {about: a drop hangs from the lip}
  steam: {about: steam leaves the ears}
  file: {about: the file is sucked in}
  bar: {about: the progress bar shows}
  zoom: {range: [0.3, 1], rest: 1, about: size of the whole}
  stageX: {range: [0, 1], about: the whole moves right}
  stageY: {range: [-3.6, 0.4], about: the whole moves down}

looks:
  eyes: {rest: pill}
  mouth: {rest: smirk}
  # The old one stays while it shrinks.
  badge: {rest: none, lag: 90}
  outfit: {rest: none, lag: 180}

# A clip replaces the last of its layer, and shows over the layers before it.
layers: [mini, mode, state, smitten, dance, outfit, wiggle, greeting, emote, slap, box]

clips:
  # Parts of others.
  blink:
    tweens: {open: [[0.06, 70, inOut], [1, 130, out]]}
  blinking:
    parts: [{every: [2200, 5400], play: blink, parts: [{at: 230, chance: 0.22, play: blink}]}]
  squash:
    tweens:
      sy: [[0.78, 70, out], [1.1, 130, out], [1, 170, inOut]]
      sx: [[1.16, 70, out], [0.95, 130, out], [1, 170, inOut]]
    kicks: {physDy: 4}
  badge:
    tweens: {badgeS: [[0, 90, out], [1, 280, back]]}
  brow_wiggle:
    tweens: {browRaise: [[1, 75, out], [0, 75, out], [1, 75, out], [0, 75, inOut]]}

  # The eleven states.
  idle:
    layer: state
    colour: "#E6E9EE"
    looks: {eyes: pill, mouth: smirk, badge: none}
    parts:
      - play: badge
      - play: blink
      - play: blinking
      - {only: main, every: [25000, 45000], play: tic_scratch}
      - {only: main, every: [50000, 70000], play: tic_glance}
      - {only: main, every: [30000, 60000], play: tic_drool}
  working:
    layer: state
    colour: "#3B9EFF"
    looks: {eyes: pill, mouth: tongue_tip, badge: dots}
    hold: {tint: 0.72, browRaise: -0.2, browAngle: 0.4}
    parts: [play: badge, play: blink, play: blinking]
  thinking:
    layer: state
    colour: "#8B5CF6"
    looks: {eyes: pill, mouth: pursed, badge: dots}
    hold: {tint: 0.72, browRaise: 0.3, browSkew: 0.5, yaw: 0.35, pitch: 0.3}
    parts: [play: badge, play: blinking]
  searching:
    layer: state
    colour: "#6365F2"
    looks: {eyes: pill, mouth: flat, badge: dots}
    hold: {tint: 0.72, browRaise: -0.4, browAngle: 0.2, yaw: 0, pitch: 0}
    waves: {yaw: {amp: 0.6, rate: 2.6}}
    parts: [play: badge, play: blinking]
  approval:
    layer: state
    colour: "#F5A524"
    looks: {eyes: wide, mouth: open, badge: bang}
    hold: {tint: 0.78, browRaise: 0.6, browAngle: 0.8, mouthOpen: 0.3}
    waves:
      oy: {amp: -0.07, rate: 5.2, form: hop}
      browRaise: {amp: 0.15, rate: 14}
      mouthOpen: {amp: 0.1, rate: 12}
    tweens: {oy: [[-0.2, 150, out], [0, 300, back]]}
    parts: [play: badge, play: blinking]
  question:
    layer: state
    colour: "#22D3EE"
    looks: {eyes: pill, mouth: small_o, badge: question}
    hold: {tint: 0.75, browRaise: 0.4, browSkew: 1, tilt: 0.17}
    parts: [play: badge, play: blink, play: blinking, {only: mini, every: [2000, 5000], play: antic_wink}]
  error:
    layer: state
    colour: "#F4505E"
    looks: {eyes: flat, mouth: gritted, badge: dot}
    hold: {tint: 0.78, browRaise: -0.6, browAngle: 1, steam: 0.8}
    waves: {steam: {amp: 0.2, rate: 7}}
    tweens: {ox: [[0.08, 50, out], [-0.08, 70, out], [0.05, 70, out], [0, 90, inOut]]}
    parts: [play: badge, play: blinking, {only: mini, every: [2000, 5000], play: antic_annoyed}]
  finished:
    layer: state
    colour: "#34D499"
    looks: {eyes: happy, mouth: grin, badge: dot}
    hold: {tint: 0.35, browRaise: 0.8, browAngle: -0.2}
    tweens: {roll: [[6.283185307179586, 950, inOut], [0, 0, lin]]}
    parts:
      - play: badge
      - play: blinking
      - {at: 500, particles: {spark: 5}}
      - {at: 950, play: squash}
      - {only: mini, every: [2000, 5000], play: antic_happy}
  ratelimit:
    layer: state
    colour: "#FB923C"
    looks: {eyes: tired, mouth: tongue_out, badge: dot}
    hold: {tint: 0.72, browRaise: -0.2, browAngle: -0.8}
    particles: {sweat: 1}
    parts: [play: badge, play: blinking, {every: [1300, 1300], chance: 0.5, particles: {sweat: 1}}]
  sleeping:
    layer: state
    colour: "#94A2B8"
    looks: {eyes: closed, mouth: slack, badge: none}
    hold: {tint: 0.32, browRaise: -1, browAngle: -0.3, yaw: 0, pitch: -0.14, drool: 0.7}
    waves: {sy: {amp: 0.035, rate: 1.8}, sx: {amp: -0.02, rate: 1.8}}
    tweens: {browRaise: [[-1, 900, inOut]]}
    parts: [play: badge, {every: [1300, 1300], particles: {z: 1}}]
  dizzy:
    layer: state
    colour: "#F472B6"
    looks: {eyes: spiral, mouth: wavy, badge: none}
    hold: {tint: 0.7, browRaise: 0.2, browSlide: 0.15, yaw: 0, pitch: 0}
    waves: {yaw: {amp: 0.25, rate: 9}, browSkew: {amp: 1, rate: 5}}
    tweens: {roll: [[12.566370614359172, 1300, inOut], [0, 0, lin]]}
    parts: [play: badge, {at: 1300, play: squash}]

  # What it does when it thinks that nobody is looking.
  tic_scratch:
    lasts: 900
    tweens: {scratch: [[1, 200, out], [1, 500, lin], [0, 200, inOut]]}
    waves: {swing: {amp: 1, rate: 30}, browSkew: {amp: 0.3, rate: 30}}
  tic_glance:
    tweens: {yaw: [[0.65, 200, out], [0.65, 300, lin], [0, 200, inOut]]}
  tic_drool:
    tweens: {drool: [[1, 1200, inOut], [0, 300, out]]}

  # The seven emotes.
  love:
    layer: emote
    lasts: 1800
    looks: {eyes: heart, mouth: grin}
    hold: {browRaise: 0.6, browAngle: -0.5, browSkew: 0}
    tweens:
      blush: [[1, 300, out], [1, 1200, lin], [0, 300, inOut]]
      oy: [[-0.1, 160, out], [0, 300, back]]
    particles: {heart: 4}
  surprised:
    layer: emote
    lasts: 1800
    looks: {eyes: dot, mouth: small_o}
    hold: {browRaise: 1, browAngle: 0, browSkew: 0}
    tweens:
      oy: [[-0.3, 140, out], [0, 380, back]]
      es: [[1.25, 120, out], [1, 500, inOut]]
  proud:
    layer: emote
    lasts: 1800
    play: squash
    looks: {eyes: star, mouth: smirk}
    hold: {browRaise: 0.5, browAngle: 0.3, browSkew: 0.4, blush: 0.7}
    tweens: {tilt: [[-0.14, 220, out], [-0.14, 1300, lin], [0, 280, inOut]]}
    particles: {star: 5}
  wink:
    layer: emote
    lasts: 1800
    looks: {eyes: wink, mouth: smirk}
    hold: {browRaise: 0.2, browAngle: 0, browSkew: -0.7}
    tweens: {tilt: [[0.12, 160, out], [0.12, 1400, lin], [0, 240, inOut]]}
  yawn:
    layer: emote
    lasts: 1800
    looks: {eyes: tired, mouth: open}
    hold: {browRaise: 0.7, browAngle: -0.4, browSkew: 0}
    tweens:
      sy: [[1.12, 500, out], [1, 500, inOut]]
      sx: [[0.94, 500, out], [1, 500, inOut]]
      mouthOpen: [[1, 500, out], [1, 700, lin], [0, 600, inOut]]
    parts: [{at: 700, looks: {eyes: closed}, particles: {z: 2}}]
  happy:
    layer: emote
    lasts: 1800
    looks: {eyes: happy, mouth: grin}
    hold: {browRaise: 0.5, browAngle: -0.2, browSkew: 0}
    tweens: {blush: [[0.6, 200, out], [0, 600, inOut]]}
  annoyed:
    layer: emote
    lasts: 800
    looks: {eyes: line, mouth: flat}
    hold: {browRaise: -0.5, browAngle: 0.9, browSkew: 0}

  # Each comes with `annoyed`, and the third with `dizzy`.
  first_slap: {layer: slap, lasts: 800, play: squash, kicks: {physDx: 4}, hold: {browAngle: 0.5}, tweens: &push {ox: [[0.14, 70, out], [0, 300, back]]}}
  second_slap: {layer: slap, lasts: 800, play: squash, kicks: {physDx: 4}, hold: {browAngle: 1}, tweens: *push, looks: {mouth: gritted}}
  third_slap: {layer: slap, lasts: 800, play: squash, kicks: {physDx: 4}, tweens: *push, looks: {eyes: spiral, mouth: wavy}, particles: {sweat: 3}}

  wiggle: {layer: wiggle, play: brow_wiggle}
  greet:
    layer: greeting
    lasts: 2000
    play: brow_wiggle
    looks: {eyes: happy, mouth: grin}
    tweens: {oy: [[-0.06, 220, out], [0, 220, back]]}
    parts:
      - {at: 250, play: squash, tweens: {hands: [[1, 280, out], [1, 1020, lin], [0, 200, inOut]]}}
      - {at: 450, lasts: 1100, play: waving}
      - {at: 550, play: blink}
      - {at: 1500, play: blink}
  waving:
    hold: {wave: 1}
    tweens: {wave: [[1, 180, out]]}
    waves: {swing: {amp: 1, rate: 13}, tilt: {base: -0.06, amp: 0.07, rate: 7.539822368615503}}
  greet_cut: {layer: greeting, tweens: {hands: [[0, 150, out]], wave: [[0, 150, out]]}}
  launch:
    layer: greeting
    lasts: 4600
    tweens:
      stageY: [[-3.6, 0, lin], [-0.25, 850, out], [-0.25, 2000, lin], [0, 600, inOut]]
      stageX: [[0.6, 0, lin], [0.6, 2850, lin], [0, 600, inOut]]
      badgeS: [[0, 0, lin], [0, 2720, lin], [1, 280, back]]
      tint: [[0, 0, lin], [0, 3850, lin]]
    parts:
      - {at: 850, play: blink, tweens: {yaw: [[-0.5, 150, out], [0.5, 200, inOut], [0, 100, inOut]]}}
      - at: 1300
        tweens:
          oy: [[-0.25, 150, out], [0, 250, back]]
          sy: [[1.2, 150, out], [1, 250, back]]
          sx: [[0.88, 150, out], [1, 250, back]]
          hands: [[1, 150, out], [1, 1000, lin], [0, 250, inOut]]
      - {at: 1450, lasts: 950, play: waving, parts: [play: brow_wiggle]}
      - {at: 2400, lasts: 1200, looks: {eyes: happy, mouth: grin}}
      - {at: 3700, play: blink}

  # The brow comes out of the notch first.
  peek: {layer: mode, tweens: {browRaise: [[1, 150, out], [1, 200, lin]], oy: [[0.3, 0, lin], [0, 350, back]]}}
  open: {layer: mode, kicks: {physDy: -3}}
  close: {layer: mode, kicks: {physDy: 3}}

  # 112 beats a minute are 112π/60 radians a second.
  dance:
    layer: dance
    looks: {eyes: happy, mouth: grin}
    fade: [300, 500]
    on_top: true
    waves:
      dancingLevel: {base: 1}
      oy: {amp: -0.2, rate: &beat 5.8643062867009474, form: hop}
      ox: {amp: 0.08, rate: *beat}
      tilt: {amp: 0.1, rate: *beat}
      sx: {amp: 0.045, rate: *beat, form: landing}
      sy: {amp: -0.06, rate: *beat, form: landing}
      browRaise: {amp: 0.7, rate: *beat, form: hop}
  dance_end: {layer: dance}

  dress:
    layer: outfit
    tweens: {outfitPresence: [[0, 180, out], [1, 350, back]]}
    parts: [{at: 530, play: squash}]

  box:
    hold: {morph: 1, tint: 0, pitch: 0, tilt: 0, browRaise: 0.2, browAngle: 0, browSkew: 0}
    looks: {eyes: pill, badge: none}
    tweens: {morph: [[1, 380, out]]}
  box_near: {layer: box, parts: [play: box, hold: {slotH: 0.2}]}
  box_over: {layer: box, parts: [play: box, {hold: {slotH: 0.42, browRaise: 0.7}, looks: {eyes: cup}}]}
  gulp:
    layer: box
    play: blink
    tweens:
      sy: [[0.78, 80, out], [1.18, 130, out], [1, 220, back]]
      sx: [[1.28, 80, out], [0.92, 130, out], [1, 220, back]]
      file: [[1, 0, lin], [1, 80, lin], [0, 300, inOut]]
    parts:
      - play: box
      - {lasts: 470, hold: {slotH: 0.42}, looks: {eyes: cup}}
      - {at: 470, lasts: 800, looks: {eyes: happy}}
      - {at: 650, tweens: {sy: [[0.9, 70, out], [1.04, 70, out], [0.9, 70, out], [1, 70, inOut]]}}
      - {at: 930, hold: {zoom: 0.34}, tweens: {zoom: [[0.34, 350, inOut]]}}
      - {at: 1050, hold: {bar: 1}, tweens: {bar: [[1, 250, out]]}}
  box_end: {layer: box, tweens: {morph: [[0, 380, out]]}}

  # Every mini-bot plays this all the time, in a phase of its own.
  mini:
    layer: mini
    waves: {sy: {amp: 0.04, rate: 2.2}, sx: {amp: -0.02, rate: 2.2}}
    parts: [{every: [500, 2000], lasts: 2000, scatter: true, hold: {yaw: 0.5, pitch: 0.3}}]
  smitten:
    layer: smitten
    lasts: 10000
    looks: {eyes: heart}
    parts: [{every: [2000, 5000], play: antic_love}]
  antic_happy:
    play: squash
    tweens: {oy: [[-0.3, 120, out], [0.03, 200, out], [0, 160, back]]}
  antic_annoyed:
    tweens:
      yaw: [[-0.65, 50, out], [0.65, 90, out], [-0.5, 80, out], [0.4, 75, out], [-0.2, 70, out], [0, 140, inOut]]
  antic_wink:
    lasts: 550
    looks: {eyes: wink}
    hold: {tilt: -0.12}
  antic_love:
    lasts: 900
    particles: {heart: 2}
    waves: {tilt: {amp: 0.12, rate: 10}}
