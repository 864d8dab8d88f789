#include "authoring/edits.hpp"
#include "authoring/packing.hpp"
#include "support/skins.hpp"

#include <rapidcheck/gtest.h>

namespace skn::test {
namespace {

QString anyLine() {
    const QString pool = "ab =;#[]\"\\éÃ©倉\t\r\n";
    QString text = "x";
    for (const QChar character :
         *rc::gen::container<std::vector<QChar>>(rc::gen::elementOf(std::vector(pool.begin(), pool.end()))))
        text.insert(text.size() / 2 * 2 == text.size() ? 0 : text.size(), character);
    return text;
}

QImage anyImage(QSize size) {
    QImage image = blankImage(size);
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            image.setPixel(x, y, *rc::gen::element<QRgb>(0, 0xFFFF00FF, 0x80102030, 0xFF000000, 0x01FEFDFC));
    return image;
}

Skin anySkin() {
    const int side = *rc::gen::element(1, 2, 5);
    Skin skin{.description = {anyLine(), anyLine(), anyLine(), anyLine()},
              .tileSize = {side, side},
              .wallTopOffset = {*rc::gen::inRange(-9, 9), *rc::gen::inRange(-9, 9)}};
    for (int count = *rc::gen::element(1, 4, 9); count > 0; --count)
        skin.tiles.push_back({anyImage(skin.tileSize), *rc::gen::arbitrary<bool>()});
    const std::array required{Slot::Floor, Slot::Goal, Slot::Pack, slotNamed("Man_Down"),
                              slotNamed("Wall_0")};
    for (const Slot slot : allSlots)
        if (std::ranges::count(required, slot) > 0 || *rc::gen::arbitrary<bool>())
            skin.indices[slot] =
                *rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(skin.tiles.size())));
    if (*rc::gen::arbitrary<bool>())
        skin.background = anyImage({3, 2});
    return skin;
}

RC_GTEST_PROP(Skn, AnySkinSurvivesWriteThenRead, ()) {
    const Skin skin = anySkin();
    Diagnostics diagnostics;
    const Skin back = must(parseSkinWithFaults({"made.skn", sknFileOf(skin).bytes()}, diagnostics)).skin;
    RC_ASSERT(codesOf(diagnostics.all()).empty());
    RC_ASSERT(static_cast<bool>(sameArt(skin, back)));
    const Description& text = skin.description;
    RC_ASSERT(back.description == (Description{singleLine(text.title), singleLine(text.copyright),
                                               singleLine(text.email), singleLine(text.url)}));
}

TEST(Skn, ANewFileHasTheDocumentedForm) {
    const QByteArray bytes = sknFileOf(skinAt("warehouse")).bytes();
    EXPECT_TRUE(bytes.startsWith("[DESCRIPTION]\r\nTitle = Warehouse\r\n"));
    EXPECT_TRUE(bytes.endsWith("\r\n[END]\r\n"));
    EXPECT_EQ(bytes.count('\n'), bytes.count("\r\n"));
    EXPECT_LT(bytes.indexOf("Type = 2"), bytes.indexOf("[IMAGE]\r\niVBORw0KGgo"));
    EXPECT_LT(bytes.indexOf("[IMAGE]"), bytes.indexOf("[BACKGROUND]"));
    EXPECT_EQ(bytes.mid(bytes.indexOf("iVBORw0KGgo")).indexOf('\r'), 64);
}

TEST(Skn, AnEditChangesOnlyItsOwnLine) {
    SknText text("top\n[skin]\n; why\n  FLOOR\t=  1 ; tiles\nOdd = x\n\n[Other]\nFloor = 7\n[END]\nGoal = 9");
    text.set(sknKeyOf(Slot::Floor), "12");
    text.set(sknKeyOf(Slot::Goal), "3");
    text.set(keys::title, "a\n[SKIN]");
    EXPECT_EQ(text.utf8(), "top\n[DESCRIPTION]\nTitle = a [SKIN]\n[skin]\n; why\n  FLOOR\t=  12 ; tiles\nOdd "
                           "= x\nGoal = 3\n\n[Other]\nFloor = 7\n[END]\nGoal = 9");
}

TEST(Skn, RemovingAKeyDoesNotWakeItsDuplicate) {
    SknText text("[SKIN]\rGoal=1\rPack=2\rgoal=3");
    text.remove(sknKeyOf(Slot::Goal));
    EXPECT_EQ(text.utf8(), "[SKIN]\rPack=2\r");
}

TEST(Skn, AnEditKeepsTheFilesEncodingWhileItCan) {
    const auto afterEdit = [](const QByteArray& bytes, const QString& encoding, const QString& url) {
        SknFile file = must(SknFile::open("a.skn", bytes, encoding));
        setDescription(file, keys::url, url);
        return file.bytes();
    };
    EXPECT_EQ(afterEdit("[DESCRIPTION]\nTitle=\xE9\n", {}, "ö"), "[DESCRIPTION]\nTitle=\xE9\nUrl = \xF6\n");
    EXPECT_EQ(afterEdit("[DESCRIPTION]\nTitle=é\n", {}, "ö"), "[DESCRIPTION]\nTitle=é\nUrl = ö\n");
    EXPECT_EQ(afterEdit("[DESCRIPTION]\nTitle=\x80\n", "CP1252", "€"),
              "[DESCRIPTION]\nTitle=\x80\nUrl = \x80\n");
    EXPECT_EQ(afterEdit("[DESCRIPTION]\nTitle=\xE9\n", {}, "倉"),
              "\xEF\xBB\xBF[DESCRIPTION]\nTitle=é\nUrl = 倉\n");
}

TEST(Skn, EveryConformanceFileSavesUnchanged) {
    const QStringList paths = pathsIn(dataPath("conformance/skn"), {"*.skn"});
    ASSERT_GT(paths.size(), 20);
    for (const QString& path : paths)
        EXPECT_EQ(must(SknFile::open(path, must(readFile(path)), {})).bytes(), must(readFile(path)))
            << path.toStdString();
}

using SknOnDisk = InFolder;

TEST_F(SknOnDisk, ANameInsideASkinNeverDirectsAWriteOutOfItsFolder) {
    const QByteArray strip = must(readFile(sourcePath("examples/skins/external.png")));
    write("outside.png", strip);
    const QByteArray text =
        must(readFile(sourcePath("examples/skins/external.skn"))).replace("external.png", "..\\outside.png");
    SknFile file = must(SknFile::open(write("skin/a.skn", text), text, {}));
    must(removeTile(file, 0));
    must(writeFiles(must(file.files()), {.force = true}));
    EXPECT_EQ(read("outside.png"), strip);
    EXPECT_EQ(names("skin"), (QStringList{"a.png", "a.skn"}));
}

TEST_F(SknOnDisk, AFileThatIsNoImageIsNeverPackedIn) {
    write("secret.txt", "secret");
    const QByteArray text = must(readFile(sourcePath("examples/skins/embedded.skn")))
                                .replace("[SKIN]", "[SKIN]\r\nBackground_File = secret.txt");
    SknFile file = must(SknFile::open(path("a.skn"), text, {}));
    must(pack(file));
    EXPECT_EQ(file.bytes(), text);
    EXPECT_EQ(must(file.savedAs(path("out/b.skn")).files()).size(), 1U);
}

} // namespace
} // namespace skn::test
