#include "io/zip_maker.hpp"
#include "skin/pixels.hpp"
#include "support/program.hpp"
#include "support/skins.hpp"

#include <sknkit/skin.hpp>

namespace skn::test {
namespace {

constexpr QRgb boxColour = 0xFF804000;
constexpr QRgb wallColour = 0xFF505050;

/// Sokoban++ skins and zips.
class ForeignFiles : public WithProgram {
protected:
    /// `tiles` comes first in its section, so it wins over the usual keys.
    static std::vector<ZipEntry> sokobanpp(const QByteArray& folder, const QByteArray& tiles = {}) {
        QImage man = flatImage(0xFFFF00FF);
        man.setPixel(4, 4, 0xFF0000FF);
        return {{folder + "my.ini",
                 "[Header]\r\nname=Caf\xE9; "
                 "two\r\nauthor=Us\r\nemail=unknown\r\n[background]\r\ncolor=102030\r\n[tiles]\r\n" +
                     tiles +
                     "real_width=8\nreal_height=8\ntransparent_color=ff00ff\nstore=Goal.PNG\nobject=\"box."
                     "png\"\nobject_store=box.png\n"
                     "mover_up=man.png\nmover_down=man.png\nmover_left=man.png\nmover_right=man.png\nwall="
                     "wall.png\nwall_u=\n[digits]\nwidth=3\n"},
                {folder + "goal.png", encodePng(flatImage(0xFF00FF00))},
                {folder + "box.png", encodePng(flatImage(boxColour, {9, 7}))},
                {folder + "man.png", encodePng(man)},
                {folder + "wall.png", encodePng(flatImage(wallColour))}};
    }

    Result<LoadedSkin> load(const QString& file, const ReadOptions& options = {}) {
        Diagnostics diagnostics;
        Result<LoadedSkin> loaded = loadDrawableSkin(file, options, diagnostics);
        warnings_ = codesOf(diagnostics.all());
        return loaded;
    }

    Result<LoadedSkin> loadSokobanpp(const QByteArray& tiles) {
        for (const ZipEntry& entry : sokobanpp("pp/", tiles))
            write(entry.name, entry.bytes);
        write("pp/desktop.ini", "[.ShellClassInfo]\n");
        return load(path("pp"));
    }

    /// What a command wrote into a folder, with files beside it that are no skins.
    std::vector<ZipEntry> entriesOf(const QString& folder, bool deflated) const {
        std::vector<ZipEntry> entries{
            {"ReadMe.txt", "[SKIN]", deflated},
            {"desktop.ini", "[x]", deflated},
            {"preview.png", encodePng(drawn({boardOf("####|#@ #|#$.#|####")}, skinAt("pixel"))), deflated}};
        for (const QString& name : names(folder))
            entries.push_back({"deep\\er/" + name.toUtf8(), read(folder + '/' + name), deflated});
        return entries;
    }

    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    std::vector<std::string> warnings_;
};

TEST_F(ForeignFiles, SokobanppIsReadAsItsAuthorsSaveIt) {
    const Skin skin = must(loadSokobanpp({})).skin;
    EXPECT_THAT(warnings(), testing::IsEmpty());
    EXPECT_EQ(skin.description, (Description{"Café; two", "Us"}));
    EXPECT_EQ(skin.imageOf(Slot::Pack), flatImage(boxColour)) << "a pixel off";
    EXPECT_EQ(skin.imageOf(Slot::Floor), flatImage(0xFF102030)) << "no ground";
    EXPECT_EQ(skin.imageOf(wallSlot({1})), flatImage(wallColour));
    EXPECT_EQ(qAlpha(skin.imageOf(Slot::ManGoal).pixel(0, 0)), 0);
    EXPECT_EQ(skin.imageOf(Slot::ManGoal).pixel(4, 4), 0xFF0000FF);
}

TEST_F(ForeignFiles, SokobanppPicturesMayOverlapOrLeaveGaps) {
    EXPECT_EQ(must(loadSokobanpp("width=4\nheight=6\n")).skin.tileOf(Slot::Pack).large,
              (Figure{flatImage(boxColour), {-4, -2}}));
    EXPECT_THAT(warnings(), testing::IsEmpty());
    const QImage spaced = must(loadSokobanpp("width=12\nheight=8\n")).skin.imageOf(Slot::Pack);
    EXPECT_EQ(spaced, flatImage(boxColour).copy(-2, 0, 12, 8));
}

TEST_F(ForeignFiles, SokobanppWarnsOfWhatItChanges) {
    EXPECT_EQ(must(loadSokobanpp("wall_l_r box.png\n")).skin.imageOf(wallSlot({0xA})), flatImage(boxColour));
    EXPECT_THAT(warnings(), testing::ElementsAre("not-a-key"));
    EXPECT_EQ(
        must(loadSokobanpp("[background]\nimage=wall.png\nimage_options=STRETCH\n[tiles]\n")).skin.background,
        flatImage(wallColour));
    EXPECT_THAT(warnings(), testing::ElementsAre("bad-background"));
    const Skin skin = must(loadSokobanpp("wall_top=box.png\nwall_top_x=3\nreachable=wall.png\n")).skin;
    EXPECT_EQ(skin.wallTopOffset, QPoint(3, 4));
    EXPECT_EQ(skin.imageOf(Slot::ManMarker), flatImage(wallColour));
}

TEST_F(ForeignFiles, SokobanppErrorsHaveTheirLine) {
    const Result<LoadedSkin> missing = loadSokobanpp("ground=gone.bmp\n");
    ASSERT_EQ(errorCode(missing), "file-not-found");
    EXPECT_EQ(missing.error().place.line, 8);
    EXPECT_EQ(errorCode(loadSokobanpp("width=9999\n")), "bad-number");
    EXPECT_THAT(load(write("cut.ini", "[header]\nname=x\n")).error().message, HasText("Sokoban++"));
}

TEST_F(ForeignFiles, RealSokobanppSkinsConvertAsTheyDraw) {
    SKIP_WITHOUT_SHARED_FILES();
    for (const char* name :
         {"ASCII", "AntiqueDesk", "Blue Granite 3D", "KDE Sokoban", "Power Failure", "XSokoban"}) {
        const LoadedSkin loaded = must(load(sharedPath(QString("skins/sokobanpp/") + name)));
        EXPECT_STREQ(loaded.format->name, "sokobanpp");
        ok({"convert", loaded.path, "-o", "out.skn"});
        const Skin back = skinAt(path("out.skn"));
        EXPECT_EQ(back.description.credit(), loaded.skin.description.credit());
        EXPECT_TRUE(back.tileSize != loaded.skin.tileSize || sameArt(back, loaded.skin)) << name;
    }
}

TEST_F(ForeignFiles, EveryFormatIsReadFromAZip) {
    ok({"unpack", "pixel", "-o", "skn/a.skn"});
    ok({"convert", "pixel", "-o", "jsoko/a.ini"});
    ok({"convert", "pixel", "-o", "common/a.png"});
    for (const QString main : {"skn/a.skn", "jsoko/a.ini", "common/a.png"}) {
        for (const bool deflated : {true, false}) {
            const QString format = main.section('/', 0, 0);
            const LoadedSkin loaded = must(load(write("a.zip", zipOf(entriesOf(format, deflated)))));
            EXPECT_EQ(loaded.format->name, format);
            EXPECT_TRUE(sameArt(loaded.skin, skinAt(path(main))));
            EXPECT_EQ(loaded.files(), QStringList(path("a.zip")));
            EXPECT_FALSE(loaded.isOnDisk());
        }
        ok({"skins", "install", "a.zip"});
    }
    EXPECT_TRUE(sameArt(skinAt("a-3"), skinAt(path("common/a.png"))));
}

TEST_F(ForeignFiles, SeveralSkinsInAZipAreListedAndOneCanBeNamed) {
    std::vector<ZipEntry> entries = sokobanpp("one/");
    std::ranges::copy(sokobanpp("two/", "width=4\n"), std::back_inserter(entries));
    write("a.zip", zipOf(entries));
    EXPECT_THAT(sknkit({"info", "a.zip"}).err, HasText("a.zip/one/my.ini, a.zip/two/my.ini"));
    EXPECT_THAT(sknkit({"info", "a.zip/three.ini"}).err, HasText("a.zip/one/my.ini"));
    EXPECT_EQ(skinAt(path("a.zip/two/my.ini")).tileSize, QSize(4, 8));
    EXPECT_EQ(skinAt(path("a.zip/one")).tileSize, QSize(8, 8));
}

TEST_F(ForeignFiles, AZipIsNeverWritten) {
    ok({"unpack", "pixel", "-o", "skn/a.skn"});
    const QByteArray zip = zipOf(entriesOf("skn", true));
    write("a.zip", zip);
    for (const char* command : {"pack", "unpack"})
        for (const char* output : {"a.zip", "a.zip/deep/er/a.skn"})
            EXPECT_GT(sknkit({command, "a.zip", "-o", output, "--force"}).status, 0) << command << output;
    sknkit::Skin skin = sknkit::Skin::load(path("a.zip")).value();
    ASSERT_TRUE(skin.setText(sknkit::Skin::Field::Title, "New"));
    EXPECT_FALSE(skin.save(path("a.zip")));
    EXPECT_TRUE(skin.save(path("out/b.skn")));
    EXPECT_TRUE(sameArt(skinAt(path("out/b.skn")), skinAt("pixel")));
    EXPECT_EQ(read("a.zip"), zip);
}

TEST_F(ForeignFiles, AZipWithoutASkinSaysWhy) {
    std::vector<ZipEntry> entries = sokobanpp("");
    EXPECT_EQ(errorCode(load(write("cut.zip", zipOf(entries).left(200)))), "bad-zip");
    EXPECT_EQ(errorCode(load(write("page.zip", "<html>"))), "bad-zip");
    EXPECT_EQ(errorCode(load(write("empty.zip", zipOf({})))), "not-a-skin");
    entries.front().flags = 1;
    EXPECT_THAT(load(write("locked.zip", zipOf(entries))).error().message, HasText("encrypted"));
    entries.erase(entries.begin());
    EXPECT_EQ(errorCode(load(write("art.zip", zipOf(entries)))), "not-a-sheet");
}

TEST_F(ForeignFiles, OtherIniFilesAndLevelsAreNoSokobanppSkins) {
    for (const char* text : {"[header]\nwidth=8\nheight=8\n[layer]\ntype=object\n", "[Tiles]\nsize=32\n",
                             "[Header]\n#####\n#@$.#\n#####\n"})
        EXPECT_FALSE(isRecognisedSkin(text)) << text;
    EXPECT_TRUE(isRecognisedSkin(sokobanpp("").front().bytes));
}

TEST_F(ForeignFiles, TheEncodingAppliesToTheNamesInAZip) {
    EXPECT_EQ(errorCode(load(dataPath("art/zip-gbk.zip"), {.encoding = "GBK"})), "");
    EXPECT_EQ(errorCode(load(dataPath("art/zip-russian.zip"), {.encoding = "CP1251"})), "");
}

} // namespace
} // namespace skn::test
