<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.sknkit.sknkit</id>
  <name>SknKit</name>
  <summary>Play, make and publish Sokoban levels in any skin</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The SknKit authors</developer_name>
  <description>
    <p>SknKit is a Sokoban game, a level editor and a skin studio. It reads the skins of Sokoban for Windows, Sokoban YASC, JSoko and Sokoban++.</p>
    <ul>
      <li>Play with hints, snapshots, reverse play and a solver</li>
      <li>Draw levels while the solver says whether they can be solved</li>
      <li>Turn a sprite sheet or a screenshot into a skin</li>
      <li>Publish a collection as a site that plays in any browser</li>
    </ul>
  </description>
  <launchable type="desktop-id">sknkit.desktop</launchable>
  <launchable type="desktop-id">sknkit-editor.desktop</launchable>
  <launchable type="desktop-id">sknkit-studio.desktop</launchable>
  <provides>
    <binary>sknkit-gui</binary>
    <mediatype>application/x-sokoban-skin</mediatype>
    <mediatype>application/x-sokoban-levels</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="2026-12-29"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
