<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="t" tilewidth="8" tileheight="8" tilecount="48" columns="8">
<transformations hflip="1" vflip="1" rotate="1" preferuntransformed="0"/>
<image source="strip.png" width="64" height="48"/>
<tile id="40" type="floor"/>
<tile id="41" type="goal"/>
<tile id="42" type="box"/>
<tile id="43" type="man"/>
<tile id="44" type="wall"/>
<wangsets>
<wangset name="Walls" type="edge" tile="-1"><wangcolor name="Wall" color="#ff0000" tile="-1" probability="1"/><wangtile tileid="17" wangid="1,0,0,0,0,0,0,0"/><wangtile tileid="19" wangid="1,0,1,0,0,0,0,0"/><wangtile tileid="21" wangid="1,0,0,0,1,0,0,0"/><wangtile tileid="23" wangid="1,0,1,0,1,0,0,0"/><wangtile tileid="31" wangid="1,0,1,0,1,0,1,0"/></wangset>
</wangsets></tileset>
