<tileset tilewidth="8" tileheight="8" margin="0" spacing="0">
<image source="strip.png" trans="ff00ff"/>
<tile id="1" class="goal"><properties><property name="keys" value="Pack Man"/></properties></tile>
<wangsets><wangset type="mixed"><wangcolor name="wall"/><wangtile tileid="2" wangid="1,0,1,0,0,0,0,0"/></wangset></wangsets>
</tileset>
