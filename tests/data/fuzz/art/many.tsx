<tileset tilewidth="8" tileheight="8">
<tile id="4" type="ground"><image source="strip.png"/></tile>
</tileset>
