#include "io/file_tree.hpp"
#include "io/limits.hpp"
#include "io/zip_maker.hpp"
#include "support/files.hpp"

namespace skn::test {
namespace {

SharedTree zipTreeOf(const std::vector<ZipEntry>& entries) {
    return must(openZip("./a.zip", zipOf(entries)));
}

TEST(Zip, IsAFolderToItsReaders) {
    const SharedTree tree =
        zipTreeOf({{"art/B.txt", "deflated"}, {"art/a.txt", "stored", false}, {"empty/", ""}});
    EXPECT_EQ(tree->namesIn("a.zip"), QStringList({"art", "empty"}));
    EXPECT_EQ(tree->namesIn("./a.zip/art/"), QStringList({"a.txt", "B.txt"}));
    EXPECT_TRUE(tree->isFolder("a.zip") && tree->isFolder("a.zip/art") && tree->isFolder("a.zip/empty"));
    EXPECT_EQ(must(tree->read("a.zip/art/B.txt")), "deflated");
    EXPECT_EQ(must(tree->read("a.zip/empty/../art/a.txt")), "stored");
    EXPECT_EQ(errorCode(tree->read("a.zip/art")), "not-a-file");
    EXPECT_EQ(errorCode(tree->read(dataPath("../CMakeLists.txt"))), "file-not-found")
        << "nothing on the disk";
}

TEST(Zip, NamesAreTidiedAndStayInside) {
    const SharedTree tree = zipTreeOf({{"win\\a", "1"},
                                       {"../../b", "2"},
                                       {"/c", "3"},
                                       {"C:\\d", "4"},
                                       {"caf\x82", "5"},
                                       {"o\xCC\x88", "6"},
                                       {"__MACOSX/win/._a", "x"},
                                       {"win/.DS_Store", "x"}});
    EXPECT_EQ(tree->namesIn("a.zip"), QStringList({"b", "c", "café", "d", "win", "ö"}));
    EXPECT_EQ(tree->namesIn("a.zip/win"), QStringList("a"));
    EXPECT_EQ(must(tree->read("a.zip/café")), "5");
}

TEST(Zip, FaultsAreNamed) {
    const QByteArray whole = zipOf({{"a", "some text", false}});
    EXPECT_THAT(openZip("a.zip", whole.chopped(30)).error().message, HasText("cut short"));
    EXPECT_THAT(openZip("a.zip", "<html>").error().message, HasText("not a zip"));
    EXPECT_THAT(
        must(openZip("a.zip", QByteArray(whole).replace("some", "same")))->read("a.zip/a").error().message,
        HasText("broken: CRC"));
    EXPECT_THAT(zipTreeOf({{"a", "secret", true, 1}})->read("a.zip/a").error().message, HasText("encrypted"));
    EXPECT_THAT(zipTreeOf({{"a", "1"}, {"./a", "2"}})->read("a.zip/a").error().message,
                HasText("several entries"));
}

TEST(Zip, EntriesAndNamesAreLimited) {
    std::vector<ZipEntry> entries;
    entries.reserve(limits::zipEntries + 1);
    for (int index = 0; index < limits::zipEntries; ++index)
        entries.push_back({QByteArray::number(index), ""});
    EXPECT_EQ(zipTreeOf(entries)->namesIn("a.zip").size(), limits::zipEntries);
    entries.push_back({"more", ""});
    EXPECT_EQ(errorCode(openZip("a.zip", zipOf(entries))), "zip-too-large");
    EXPECT_EQ(errorCode(openZip("a.zip", zipOf({{QByteArray("a/").repeated(100), ""}}))), "zip-too-large");
}

TEST(Zip, BytesAreCountedAsTheyAreRead) {
    const QByteArray most(limits::fileBytes, 'x');
    EXPECT_EQ(errorCode(zipTreeOf({{"a", most + 'x', true, 0, 10}})->read("a.zip/a")), "zip-too-large");
    const SharedTree tree = zipTreeOf({{"a", most}, {"b", most}, {"c", most}, {"d", most}, {"e", "x"}});
    for (const char* path : {"a.zip/a", "a.zip/b", "a.zip/c", "a.zip/d", "a.zip/a"})
        EXPECT_EQ(errorCode(tree->read(path)), "") << path;
    EXPECT_THAT(tree->read("a.zip/e").error().message, HasText("limit of 256 MiB"));
}

TEST(Zip, NamesThatAreNotMarkedAsUnicodeTakeTheNamedEncoding) {
    constexpr quint16 unicode = 1 << 11;
    const QByteArray zip =
        zipOf({{"\xEF\xEE\xEB.png", "a"}, {.name = "ящик.png", .bytes = "b", .flags = unicode}});
    EXPECT_EQ(must(openZip("a.zip", zip, "CP1251"))->namesIn("a.zip"), (QStringList{"пол.png", "ящик.png"}));
}

} // namespace
} // namespace skn::test
