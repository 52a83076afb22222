# BroV: a smug, jowly potato under one huge brow. The unit is R, the body's centre is (0, 0), and y points down.
# src/figure/node.rs describes each field, and src/figure/outline.rs the shapes.
schema: 1

# Two colours are a gradient from top to bottom. `accent`, `accent_dark` and `tint` come from the pose.
palette:
  skin: ["#C49A6C", "#7D5A3C"]
  hand: ["#B48A5E", "#8F6A46"]
  outline: ["#3A2718"]
  socket: ["#3A27185C"]
  shine: ["#FFF1D659", "#FFF1D600"]
  hair: ["#24160F"]
  rim: ["#E8D2B0"]
  white: ["#FFF6E0"]
  pupil: ["#1B1210"]
  mouth: ["#4A1520"]
  tongue: ["#F07A8E"]
  blush: ["#FF4D6D99"]
  heart: ["#FF4D6D"]
  gold: ["#F7B32B"]
  water: ["#A5E3FF"]
  steam: ["#F1F3F5D9"]
  slot: ["#0B0405", "#4A1520"]
  track: ["#3A3D45"]
  red: ["#E5383B", "#B3202A"]
  green: ["#34D499"]
  teal: ["#2BB3A3", "#17786E"]
  pink: ["#F9A8D4"]
  purple: ["#7C4DDB", "#4A2A91"]
  orange: ["#FFA033", "#D4590B"]
  rib: ["#A8430880"]
  lens: ["#30343F", "#08090C"]
  glass: ["#A5E3FF38"]

# Only here to be named: the character and the mini-bot use them through aliases.
shared:
  - &heart M 0 .9 C -1.6 -.2 -.8 -1.4 0 -.5 C .8 -1.4 1.6 -.2 0 .9 Z
  - &drop M 0 -1.3 C .4 -.6 .8 -.1 .8 .3 C .8 1.3 -.8 1.3 -.8 .3 C -.8 -.1 -.4 -.6 0 -1.3 Z
  - &brow >-
    brow M -.76 .14 Q -.76 -.02 -.7 -.13 L -.6 -.11 Q -.56 -.19 -.46 -.23 L -.4 -.17 Q -.2 -.18 -.09 -.08
    L 0 -.15 L .09 -.08 Q .2 -.18 .4 -.17 L .46 -.23 Q .56 -.19 .6 -.11 L .7 -.13 Q .76 -.02 .76 .14
    Q .58 .03 .4 .05 Q .16 .07 0 .18 Q -.16 .07 -.4 .05 Q -.58 .03 -.76 .14 Z
  - &mitten M -.24 .1 C -.32 -.26 .04 -.3 .1 -.14 C .2 -.3 .34 -.16 .26 0 C .3 .28 -.16 .32 -.24 .1 Z

  # An eye is drawn as the right one. The left is its mirror image, and has `side` -1.
  - &pill
    - scale: [1, 0.24 + 0.76*open]
      children:
        - {shape: ellipse 0 0 .125 .135, fill: white}
        - {shape: ellipse 0 0 .062 .075, fill: pupil, shift: [0.09*yaw*side, -0.1*pitch]}
  - &arc_up [{shape: M -.13 .06 Q 0 -.17 .13 .06, stroke: pupil, width: 0.075}]
  - &eye
    by: eyes
    cases:
      pill: *pill
      wide: [{scale: [1.16, 1.12], children: [{shape: ellipse 0 0 .125 .135, fill: white, scale: [1, 0.24 + 0.76*open]}, {shape: ellipse 0 0 .04 .04, fill: pupil, shift: [0.1*yaw*side, -0.1*pitch]}]}]
      dot: [{shape: ellipse 0 0 .112 .112, fill: white}, {shape: ellipse 0 0 .026 .026, fill: pupil}]
      line: [{shape: M -.11 0 L .11 0, stroke: pupil, width: 0.07, turn: -0.2}]
      flat: [{shape: M -.14 -.04 L .14 -.04 L .14 .05 L -.14 .05 Z, fill: white, stroke: pupil, width: 0.025}, {shape: ellipse 0 0 .04 .045, fill: pupil}]
      happy: *arc_up
      closed: [{shape: M -.13 0 Q 0 .17 .13 0, stroke: pupil, width: 0.06}]
      spiral: [{shape: ellipse 0 0 .16 .16, fill: white}, {shape: spiral .135, stroke: pupil, width: 0.03, turn: 9*clock}]
      heart: [{shape: *heart, fill: heart, scale: [0.19, 0.19]}]
      star: [{shape: star .2, fill: gold, stroke: outline, width: 0.015, turn: 2*clock}]
      tired:
        - {shape: M -.125 0 L .125 0 C .125 .18 -.125 .18 -.125 0 Z, fill: white}
        - {shape: M -.06 0 L .06 0 C .06 .1 -.06 .1 -.06 0 Z M -.15 -.04 L .15 -.02 L .15 .02 L -.15 0 Z, fill: pupil}
      wink: [{opacity: 0.5 - 0.5*side, children: *pill}, {opacity: 0.5 + 0.5*side, children: *arc_up}]
      cup:
        - {shape: M -.14 -.1 L .14 -.1 C .16 .22 -.16 .22 -.14 -.1 Z, fill: white}
        - {shape: M -.07 -.1 L .07 -.1 C .08 .06 -.08 .06 -.07 -.1 Z, fill: pupil}
  - &socket {shape: ellipse 0 .015 .175 .185, fill: socket, from_size: 44}

  - &tooth {shape: M 0 0 L .05 -.13 L .12 0 Z, fill: white}
  - &mouth
    by: mouth
    cases:
      smirk:
        - {shape: M -.32 0 Q .08 .12 .38 -.09 Q .14 .24 -.32 0 Z, fill: mouth, stroke: mouth, width: 0.04}
        - {shift: [-0.14, 0.08], children: [*tooth]}
      tongue_tip:
        - {shape: M .04 .04 C .04 .34 .42 .3 .32 .01 Z, fill: tongue, stroke: mouth, width: 0.025}
        - {shape: M -.28 .06 Q 0 .02 .34 .02, stroke: mouth, width: 0.06}
        - {shift: [-0.2, 0.05], children: [*tooth]}
      pursed: [{shape: M .04 -.07 Q .24 -.04 .1 .03 Q .26 .08 .05 .13, stroke: mouth, width: 0.06}]
      flat:
        - {shape: M -.28 .04 L .28 .04, stroke: mouth, width: 0.06}
        - {shift: [-0.16, 0.05], children: [*tooth]}
      open:
        - {shape: ellipse 0 0 .25 1, fill: mouth, shift: [0, 0.04 + 0.06*mouthOpen], scale: [1, 0.09 + 0.2*mouthOpen]}
        - {shape: ellipse .04 0 .13 .05, fill: tongue, shift: [0, 0.08 + 0.25*mouthOpen]}
        - {shift: [-0.16, 0.11 + 0.22*mouthOpen], children: [*tooth]}
      small_o: [{shape: ellipse 0 .05 .085 .1, fill: mouth}]
      gritted:
        - {shape: M -.34 -.03 Q 0 -.12 .34 -.03 L .37 .16 Q 0 .08 -.37 .16 Z, fill: white, stroke: mouth, width: 0.05}
        - {shape: M -.18 -.06 L -.19 .12 M 0 -.07 L 0 .11 M .18 -.06 L .19 .12, stroke: mouth, width: 0.025}
      grin:
        - {shape: M -.42 -.07 Q 0 .03 .42 -.07 C .34 .36 -.34 .36 -.42 -.07 Z, fill: mouth}
        - {shape: ellipse .06 .18 .15 .06, fill: tongue}
        - {shift: [-0.22, 0.2], children: [*tooth]}
      tongue_out:
        - {shape: M -.3 .1 Q 0 -.16 .3 .1 Z, fill: mouth, stroke: mouth, width: 0.04}
        - {shape: M -.12 .04 L .16 .04 C .24 .46 -.2 .46 -.12 .04 Z, fill: tongue, stroke: mouth, width: 0.025}
      slack:
        - {shape: ellipse 0 .03 .17 .07, fill: mouth, turn: 0.2}
        - {shift: [-0.1, 0.08], children: [*tooth]}
      wavy: [{shape: M -.34 .04 Q -.25 -.1 -.17 .04 Q -.08 .18 0 .04 Q .08 -.1 .17 .04 Q .25 .18 .34 .04, stroke: mouth, width: 0.06}]

  - &disc {shape: ellipse 0 0 .27 .27, fill: accent, stroke: pupil, width: 0.04}
  - &badge
    id: badge
    from_size: 24
    shift: [-0.72, -1.08]
    scale: [badgeS, badgeS]
    by: badge
    cases:
      none: []
      dots: [*disc, {shape: M -.135 0 L -.134 0 M 0 0 L .001 0 M .134 0 L .135 0, stroke: white, width: 0.095}]
      bang: [*disc, {shape: M 0 -.14 L 0 .02 M 0 .14 L 0 .141, stroke: pupil, width: 0.085}]
      question: [*disc, {shape: M -.08 -.08 C -.06 -.2 .16 -.17 .07 -.04 Q 0 0 0 .04 M 0 .15 L 0 .151, stroke: pupil, width: 0.065}]
      dot: [{shape: ellipse 0 .08 .15 .15, fill: accent, stroke: pupil, width: 0.04}]

  - &lens M -.27 -.13 L .27 -.13 C .32 .3 -.3 .3 -.27 -.13 Z
  - &curler M -.13 -.13 L .13 -.13 Q .2 0 .13 .13 L -.13 .13 Q -.2 0 -.13 -.13 Z M -.05 -.13 L -.05 .13 M .05 -.13 L .05 .13
  - &ear M 0 0 C -.34 -.4 -.24 -1 0 -1.05 C .24 -1 .34 -.4 0 0 Z

character:
  - id: bar
    opacity: bar
    children:
      - {shape: M -1.5 .45 L 1.5 .45, stroke: track, width: 0.14}
      - {shape: M 0 0 L 3 0, stroke: green, width: 0.14, shift: [-1.5, 0.45], scale: [0.001 + progress, 1]}
  - shift: [ox + stageX + 3*bar*progress - 1.5*bar, oy + stageY + 0.88*dancingLevel]
    turn: tilt
    scale: [sx*zoom, sy*zoom]
    children:
      # With the shift above, this makes the base the pivot of the dance.
      - shift: [0, -0.88*dancingLevel]
        children:
          - {id: hand-left, shape: *mitten, fill: hand, stroke: outline, width: 0.04, shift: [-0.62 - 0.6*hands, 0.34 + 0.04*swing], scale: [-1, 1]}
          - id: hand-right
            shape: *mitten
            fill: hand
            stroke: outline
            width: 0.04
            shift: [0.62 + 0.6*hands + 0.106*swing*wave, 0.34 - 0.4*wave + 0.246*swing*wave]
            turn: 0.35*swing*wave
          - {id: body, shape: body, mask: true, fill: skin, stroke: outline, width: 0.05}
          - id: shading
            children:
              - by: outfit
                opacity: outfitPresence
                cases:
                  pumpkin:
                    - {shape: body, fill: orange}
                    - {shape: M -.3 -.85 Q -.95 0 -.45 .86 M .3 -.85 Q .95 0 .45 .86 M 0 -.88 L 0 .88, stroke: rib, width: 0.05, clipped: true}
              - {shape: ellipse -.2 -.5 .55 .3, fill: shine, clipped: true, from_size: 24}
              - {shape: body, fill: tint, opacity: 0.72*tint}
              # Half a tint over brown is muddy, so the rim says the state's colour plainly.
              - {shape: body, stroke: accent, width: 0.075, opacity: 1.3*tint}
          - id: details
            clipped: true
            children:
              - {sphere: [-0.72, -0.3], shape: ellipse 0 0 .2 .11, fill: blush, opacity: blush}
              - {sphere: [0.72, -0.3], shape: ellipse 0 0 .2 .11, fill: blush, opacity: blush}
              - from_size: 44
                children:
                  - {sphere: [-0.66, -0.6], shape: M -.06 -.16 Q -.12 .12 .16 .2, stroke: socket, width: 0.04}
                  - {sphere: [0.66, -0.6], shape: M .06 -.16 Q .12 .12 -.16 .2, stroke: socket, width: 0.04}
                  - {sphere: [0.78, -0.24], shape: ellipse 0 0 .06 .05, fill: outline}
                  - {shape: M -.12 0 Q -.14 -.18 -.28 -.2 M 0 -.01 Q .04 -.2 -.04 -.3 M .12 0 Q .16 -.18 .3 -.16, stroke: rim, width: 0.03, clipped: false, shift: [0, -0.87 - 0.06*morph], turn: 0.5*physDx}
              - opacity: 2*steam
                clipped: false
                children:
                  - {shape: ellipse -1.14 -.5 .13 .1 ellipse -1.32 -.72 .17 .14, fill: steam, scale: [0.8 + 0.2*steam, 0.6 + 0.5*steam]}
                  - {shape: ellipse 1.14 -.5 .13 .1 ellipse 1.32 -.72 .17 .14, fill: steam, scale: [0.8 + 0.2*steam, 0.6 + 0.5*steam]}
          - id: mouth
            clipped: true
            children:
              - sphere: [0, -0.48]
                from_size: 24
                opacity: 1 - morph
                children:
                  - *mouth
                  - {shape: *drop, fill: water, from_size: 44, opacity: 8*drool, shift: [0.16, 0.1 + 0.14*drool], scale: [0.06, 0.04 + 0.08*drool]}
              - opacity: morph
                shift: [0, -0.42]
                children:
                  - {shape: M -.84 0 L .84 0 Q .96 .5 .84 1 L -.84 1 Q -.96 .5 -.84 0 Z, fill: slot, scale: [morph, 0.03 + slotH]}
                  - {shape: M -.84 0 L .84 0, stroke: white, width: 0.045, scale: [morph, 1]}
                  - {shape: M -.84 0 L .84 0, stroke: rim, width: 0.045, shift: [0, 0.06 + slotH], scale: [morph, 1]}
                  - {shift: [-0.45, 0.06 + slotH], scale: [1.6, 1.3], children: [*tooth]}
          - {id: eye-left, clipped: true, sphere: [-0.37, -0.12], shift: [0, 0.123*morph], scale: [-1.12*es - 0.5*small, 1.12*es + 0.5*small], set: {side: -1}, children: [*socket, *eye]}
          - {id: eye-right, clipped: true, sphere: [0.37, -0.12], shift: [0, 0.123*morph], scale: [es + 0.5*small, es + 0.5*small], set: {side: 1}, children: [*socket, *eye]}
          - id: outfit
            opacity: 3*outfitPresence
            children:
              # Hats, which stand on the crown of the head and lag behind it.
              - shift: [0.15*yaw, -0.7 - 0.14*morph + 0.12*physDy]
                turn: 0.5*physDx
                scale: [outfitPresence, outfitPresence]
                by: outfit
                cases:
                  party_hat:
                    - {shape: M -.36 -.04 Q 0 .1 .36 -.04 L .1 -.9 Z, fill: purple, stroke: rim, width: 0.025}
                    - {shape: M -.24 -.24 L .27 -.32 M -.1 -.52 L .19 -.58, stroke: gold, width: 0.07}
                    - {shape: star .17, fill: gold, shift: [0.1 + 0.2*physDx, -0.92]}
                  beanie:
                    - {shape: M -.72 .1 C -.76 -.72 .76 -.72 .72 .1 Z, fill: teal}
                    - {shape: M -.72 .1 Q 0 -.08 .72 .1, stroke: white, width: 0.2}
                    - {shape: ellipse 0 0 .15 .15, fill: white, shift: [0.3*physDx, -0.6 + 0.1*physDy]}
                  crown:
                    - {shape: M -.44 0 L -.56 -.56 L -.25 -.3 L 0 -.66 L .25 -.3 L .56 -.56 L .44 0 Q 0 .08 -.44 0 Z, fill: gold, stroke: outline, width: 0.03}
                    - {shape: ellipse 0 -.16 .08 .08, fill: heart}
                  bow:
                    - {shape: M 0 0 L -.36 -.24 Q -.46 0 -.36 .24 Z M 0 0 L .36 -.24 Q .46 0 .36 .24 Z ellipse 0 0 .09 .1, fill: heart, stroke: mouth, width: 0.03, shift: [0.48, -0.08], turn: 0.45}
                  witch_hat:
                    - {shape: M -.46 -.04 Q -.2 -.6 .02 -.98 L .5 -.86 L .22 -.74 Q .3 -.4 .46 -.04 Z ellipse 0 0 1 .15, fill: purple, stroke: rim, width: 0.02}
                    - {shape: M -.36 -.2 Q 0 -.13 .36 -.2, stroke: gold, width: 0.1}
                  pumpkin: [{shape: M -.1 -.12 Q -.1 -.42 .12 -.52 L .22 -.4 Q .08 -.32 .12 -.12 Z, fill: green, stroke: outline, width: 0.03}]
                  santa_hat:
                    - {shape: M -.62 .02 C -.5 -.9 .6 -.95 .95 -.3 L .56 -.36 L .62 .02 Z, fill: red}
                    - {shape: M -.62 .06 Q 0 -.1 .62 .06, stroke: white, width: 0.22}
                    - {shape: ellipse 0 0 .15 .15, fill: white, shift: [0.97 + 0.2*physDx, -0.24 + 0.2*physDy]}
                  bunny_ears:
                    - {shift: [-0.3, 0], turn: -0.2, children: &bunny [{shape: *ear, fill: white}, {shape: *ear, fill: pink, shift: [0, -0.14], scale: [0.5, 0.72]}]}
                    - {shift: [0.3, 0], turn: 0.35 + physDy, children: *bunny}
                  curlers:
                    - {shape: *curler, fill: pink, stroke: mouth, width: 0.025, shift: [-0.46, -0.08], turn: -0.45}
                    - {shape: *curler, fill: water, stroke: mouth, width: 0.025, shift: [0, -0.24]}
                    - {shape: *curler, fill: pink, stroke: mouth, width: 0.025, shift: [0.46, -0.08], turn: 0.45}
              # What is worn on the face turns with it.
              - shift: [0, 0.123*morph]
                by: outfit
                cases:
                  sunglasses:
                    - &bridge {sphere: [0, -0.06], shape: M -.16 0 Q 0 -.05 .16 0, stroke: gold, width: 0.04}
                    - {sphere: [-0.37, -0.12], shape: *lens, fill: lens, stroke: gold, width: 0.03, scale: &presence [outfitPresence, outfitPresence]}
                    - {sphere: [0.37, -0.12], shape: *lens, fill: lens, stroke: gold, width: 0.03, scale: *presence}
                  round_glasses:
                    - *bridge
                    - {sphere: [-0.37, -0.12], shape: ellipse 0 0 .26 .24, fill: glass, stroke: gold, width: 0.04, scale: *presence}
                    - {sphere: [0.37, -0.12], shape: ellipse 0 0 .26 .24, fill: glass, stroke: gold, width: 0.04, scale: *presence}
                  fake_moustache:
                    - sphere: [0, -0.36]
                      turn: 0.12 + 0.6*physDx
                      scale: *presence
                      shape: M 0 -.04 C .2 -.16 .34 .12 .56 -.08 C .5 .22 .14 .18 0 .06 C -.14 .18 -.5 .22 -.56 -.08 C -.34 .12 -.2 -.16 0 -.04 Z
                      fill: hair
                      stroke: rim
                      width: 0.02
              # It has no neck, so these go round the chins.
              - shift: [0, 0.7]
                scale: *presence
                by: outfit
                cases:
                  scarf:
                    - {shape: M 0 0 L .1 .44, stroke: red, width: 0.24, shift: [0.52, 0.08], turn: -1*physDx}
                    - {shape: M -.84 -.08 Q 0 .28 .84 -.08, stroke: red, width: 0.24}
                  bro_chain:
                    - {shape: M -.96 -.22 Q 0 .42 .96 -.22, stroke: gold, width: 0.08}
                    - shift: [0.2*physDx, 0.3 + 0.1*physDy]
                      children:
                        - {shape: ellipse 0 0 .21 .21, fill: gold, stroke: outline, width: 0.025}
                        - {shape: M -.06 -.11 L -.06 .11 C .14 .13 .12 -.02 -.04 -.01 C .1 -.01 .1 -.13 -.06 -.11, stroke: outline, width: 0.035}
          - {id: brow, clipped: true, sphere: [0, 0.3], shift: [browSlide, -0.18*browRaise - 0.38*morph + 0.12*browRaise*morph], scale: [1, 1 + 0.3*small], shape: *brow, fill: hair, stroke: rim, width: 0.02}
          - {id: scratching-hand, shape: *mitten, fill: hand, stroke: outline, width: 0.04, opacity: 4*scratch, shift: [1 - 0.3*scratch + 0.05*swing, 0.3 - 0.55*scratch], turn: -0.6}
          - {id: file, shape: M -.26 -.34 L .1 -.34 L .26 -.18 L .26 .34 L -.26 .34 Z, fill: white, stroke: outline, width: 0.03, opacity: 5*file, shift: [0, -0.25 - 1.2*file], scale: [0.3 + 0.7*file, 0.3 + 0.7*file]}
          - *badge

mini:
  - shift: [ox, oy]
    turn: tilt
    scale: [sx, sy]
    children:
      - {id: body, shape: body, mask: true, fill: accent}
      - {id: mouth, clipped: true, sphere: [0, -0.52], from_size: 24, children: [*mouth]}
      - {id: eye-left, clipped: true, sphere: [-0.37, -0.12], scale: [-1.62, 1.62], set: {side: -1}, children: [*eye]}
      - {id: eye-right, clipped: true, sphere: [0.37, -0.12], scale: [1.5, 1.5], set: {side: 1}, children: [*eye]}
      - {id: brow, clipped: true, sphere: [0, 0.34], shift: [browSlide, -0.18*browRaise], scale: [1, 1.2], shape: *brow, fill: accent_dark}

# All that is left in the closed notch.
dot:
  - {id: body, shape: ellipse 0 0 1.3 1.3, fill: skin}
  - {id: shading, shape: ellipse 0 0 1.3 1.3, fill: accent, opacity: 1.3*tint}

# The menu bar's one-colour icon: every shape after the first is a hole.
glyph:
  - {shape: body, fill: pupil}
  - {shape: *brow, fill: white, shift: [0, -0.3], scale: [1.05, 1.25]}
  - {shape: ellipse -.4 .16 .17 .18 ellipse .4 .16 .145 .155, fill: white}
  - {shape: M -.32 .5 Q .08 .56 .42 .42 Q .14 .8 -.32 .5 Z, fill: white}

particles:
  heart: [{shape: *heart, fill: heart, scale: [0.17, 0.17]}]
  star: [{shape: star .18, fill: gold}]
  spark: [{shape: M 0 -.18 Q .02 -.02 .18 0 Q .02 .02 0 .18 Q -.02 .02 -.18 0 Q -.02 -.02 0 -.18 Z, fill: white}]
  sweat: [{shape: *drop, fill: water, scale: [0.12, 0.12]}]
  z: [{shape: M -.11 -.12 L .11 -.12 L -.11 .12 L .11 .12, stroke: steam, width: 0.06}]
