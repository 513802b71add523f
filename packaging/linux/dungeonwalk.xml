<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-dungeon">
    <comment>Dungeon map</comment>
    <sub-class-of type="text/plain"/>
    <icon name="dungeonwalk"/>
    <glob pattern="*.dungeon"/>
    <magic>
      <match type="string" offset="0" value="dungeon 1\n"/>
    </magic>
  </mime-type>
</mime-info>
