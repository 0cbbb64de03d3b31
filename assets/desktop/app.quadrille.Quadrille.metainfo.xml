<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.quadrille.Quadrille</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Quadrille</name>
  <summary>Four games on squared paper</summary>
  <description>
    <p>
      Quadrille holds four games that players enjoy and that first programming courses teach. Each starts at once, plays
      by keyboard, mouse or controller, and waits where you left it.
    </p>
    <ul>
      <li>Maze: walk, generate, edit, import and print mazes, and watch the algorithms at work</li>
      <li>Tetris: classic and modern rules, a computer opponent, replays and a coach</li>
      <li>Mastermind: break the code with a coach, or set one for the computer</li>
      <li>Karel the Robot: write, debug and grade Java, Python and JavaScript programs, with lessons</li>
    </ul>
  </description>
  <launchable type="desktop-id">quadrille.desktop</launchable>
  <provides>
    <binary>quadrille</binary>
    <mediatype>application/x-quadrille</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
