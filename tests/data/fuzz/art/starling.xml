<TextureAtlas imagePath="strip.png">
<SubTexture name="floor.png" x="0" y="0" width="8" height="8"/>
<SubTexture name="playerLeft1" x="8" y="0" width="6" height="4" rotated="true" frameX="-1" frameY="-2" frameWidth="8" frameHeight="8"/>
</TextureAtlas>
