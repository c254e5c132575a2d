<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- A TOML file is the game's only if it holds levels, so its name counts for less than usual. -->
  <mime-type type="application/x-pentomino-levels">
    <comment>Pentomino levels</comment>
    <sub-class-of type="application/toml"/>
    <icon name="pentomino"/>
    <glob pattern="*.toml" weight="40"/>
    <magic>
      <match type="string" offset="0:2048" value="[[level]]"/>
    </magic>
  </mime-type>
  <!-- Older systems do not know TOML, and would give the game every such file. -->
  <mime-type type="application/toml">
    <sub-class-of type="text/plain"/>
    <glob pattern="*.toml"/>
  </mime-type>
</mime-info>
