<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <name>Pentomino</name>
  <summary>Fit the pieces together</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <developer_name>The Pentomino developers</developer_name>
  <description>
    <p>Twelve pieces, a board to fill, and hints that are never wrong and show you why.</p>
    <ul>
      <li>Walk the journey from a garden to the night sky, and see each picture come alive</li>
      <li>Solve hundreds of puzzles of squares, triangles and cubes, or make your own</li>
      <li>Duel a friend or the computer</li>
      <li>Come back for the daily puzzle, or print one with pieces to cut out</li>
    </ul>
  </description>
  <launchable type="desktop-id">pentomino.desktop</launchable>
  <provides>
    <binary>pentomino</binary>
    <mediatype>application/x-pentomino-levels</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
