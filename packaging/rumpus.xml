<?xml version="1.0" encoding="UTF-8"?>
<!-- Other programs' files also end in .replay and .map, so ours are known by how they start. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rumpus-replay">
    <comment>Rumpus replay</comment>
    <sub-class-of type="application/json"/>
    <icon name="rumpus"/>
    <magic><match type="string" offset="0" value='{"rumpus_replay"'/></magic>
  </mime-type>
  <mime-type type="text/x-rumpus-map">
    <comment>Rumpus map</comment>
    <sub-class-of type="text/plain"/>
    <magic priority="20"><match type="string" offset="0" value="WWWWW"/></magic>
  </mime-type>
  <mime-type type="text/x-rumpus-letters">
    <comment>Rumpus letters</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.letters"/>
  </mime-type>
</mime-info>
