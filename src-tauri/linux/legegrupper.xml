<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-legegrupper">
    <comment>Legegrupper class</comment>
    <comment xml:lang="da">Klasse fra Legegrupper</comment>
    <sub-class-of type="application/json"/>
    <icon name="legegrupper"/>
    <glob pattern="*.legegrupper"/>
  </mime-type>
</mime-info>
