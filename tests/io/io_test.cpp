#include "io/lines.hpp"
#include "io/links.hpp"
#include "io/text.hpp"
#include "support/skins.hpp"

#include <QBuffer>

namespace skn::test {
namespace {

TEST(Text, DecodesWithoutBeingTold) {
    EXPECT_EQ(must(decodeText("Caf\xC3\xA9", {}, {})), "Café");
    EXPECT_EQ(must(decodeText("\xEF\xBB\xBF"
                              "Caf\xC3\xA9",
                              {}, {})),
              "Café");
    EXPECT_EQ(must(decodeText(QByteArray("\xFE\xFF\0C\0\xE9", 6), {}, {})), "Cé");
    EXPECT_EQ(must(decodeText("Caf\xE9", {}, {})), "Café") << "a last byte that could start a UTF-8 sequence";
    EXPECT_EQ(must(decodeText("Men\xFC\r\n", {}, {})), "Menü\r\n") << "the start of the longest one";
}

TEST(Text, KeepsThePunctuationOfWindows) {
    for (const char* encoding : {"", "ISO-8859-1", "latin1"})
        EXPECT_EQ(must(decodeText("It\x92s 5\x80 \x96 \x93\x85\x94", encoding, {})), "It’s 5€ – “…”");
    EXPECT_EQ(encodeText("It’s 5€"), "It\x92s 5\x80");
    QByteArray everyByte = "a";
    for (int byte = 0xFF; byte > 0; --byte)
        everyByte += static_cast<char>(byte);
    EXPECT_EQ(encodeText(must(decodeText(everyByte, {}, {}))), everyByte);
}

TEST(Text, ANamedEncodingMustFit) {
    EXPECT_EQ(must(decodeText("\x80", "CP1252", {})), "€");
    EXPECT_THAT(decodeText("\xE9 x", "UTF-8", {}).error().message, HasText("not valid UTF-8"));
    EXPECT_THAT(decodeText("x", "Klingon", {}).error().message, HasText("unknown encoding"));
}

TEST(Text, IsWrittenAsLatin1OnlyIfItReadsBack) {
    EXPECT_EQ(encodeText("Björn"), "Bj\xF6rn");
    EXPECT_EQ(encodeText("倉"), "\xEF\xBB\xBF倉");
    EXPECT_EQ(encodeText("Ã©"), "\xEF\xBB\xBFÃ©");
}

TEST(FileNames, StayInTheirFolder) {
    EXPECT_EQ(safeFileName("../../etc/passwd"), "_.._etc_passwd");
    EXPECT_EQ(safeFileName(".."), "_");
    EXPECT_EQ(safeFileName("a\\b:c\n"), "a_b_c");
    EXPECT_EQ(safeFileName("CON"), "_CON");
    EXPECT_EQ(safeFileName("倉庫 1"), "倉庫 1");
    EXPECT_LE(safeFileName(QString(500, u'倉')).toUtf8().size(), 160);
}

TEST(Links, OnlyWebAndMailLinksAreSafe) {
    EXPECT_EQ(safeLink("www.example.com/a"), QUrl("https://www.example.com/a"));
    EXPECT_EQ(safeLink("mailto:a@example.com?attach=/etc/passwd"), QUrl("mailto:a@example.com"));
    for (const char* link : {"file:///etc/passwd", "javascript:alert(1)", "smb://host/x", "/bin/sh", ""})
        EXPECT_FALSE(safeLink(link)) << link;
}

TEST(Diagnostics, PastTheLimitAreCounted) {
    Diagnostics diagnostics;
    for (int line = 1; line <= 1200; ++line)
        diagnostics.warn(Code::UnknownKey, {"f", line}, "x");
    diagnostics.error(Code::BadIndex, {"f"}, "\x1B[2J");
    EXPECT_EQ(diagnostics.all().size(), 1002U);
    EXPECT_THAT(diagnostics.all().back().message, HasText("200 more"));
    EXPECT_EQ(diagnostics.firstError()->toString(), "f: error: \\x1B[2J");
}

TEST(Images, NoTypeIsReadWhenCutShort) {
    for (const char* type : {"png", "bmp", "jpg", "gif"}) {
        const QByteArray bytes = must(readFile(dataPath(qformat("fuzz/common/sheet.{}", type))));
        EXPECT_FALSE(must(decodeImage(bytes, {})).isNull());
        for (const qsizetype size : {bytes.size() / 2, bytes.size() - 9, bytes.size() - 1})
            EXPECT_EQ(errorCode(decodeImage(bytes.left(size), {})), "image-cut-short") << type << ' ' << size;
    }
}

TEST(Images, OtherTypesReachNoDecoder) {
    EXPECT_EQ(errorCode(decodeImage("<svg xmlns='http://www.w3.org/2000/svg'><text>x</text></svg>", {})),
              "bad-image");
}

TEST(Images, APlain32BitBmpHasNoAlpha) {
    EXPECT_EQ(must(readImage(dataPath("faults/skin-32bit-zero-alpha.bmp"))),
              must(readImage(dataPath("faults/skin-flat.png"))));
}

using Writing = InFolder;

TEST_F(Writing, AnUpdateStartsAgainFromWhatAnotherProgramSaved) {
    write("a.txt", "one");
    must(updateFile(path("a.txt"), [this](const QByteArray& bytes) {
        if (bytes == "one")
            write("a.txt", "one two");
        return bytes + " three";
    }));
    EXPECT_EQ(read("a.txt"), "one two three");
    EXPECT_EQ(names({}), QStringList("a.txt"));
}

TEST_F(Writing, AFailedFillLeavesTheEarlierFile) {
    write("a.txt", "earlier");
    const Status status = writeFile(path("a.txt"), {.force = true}, [](QIODevice& device) -> Status {
        device.write("half");
        return fail(Code::CannotWrite, {}, "no");
    });
    EXPECT_FALSE(status);
    EXPECT_EQ(read("a.txt"), "earlier");
    EXPECT_EQ(names({}), QStringList{"a.txt"});
}

TEST_F(Writing, OfASetChangesNoFileIfOneCannotBeWritten) {
    write("strip.png", "earlier");
    write("folder/x", "");
    EXPECT_FALSE(writeFiles({{path("strip.png"), "new"}, {path("folder"), "main"}}, {.force = true}));
    EXPECT_EQ(read("strip.png"), "earlier");
}

TEST(Lines, AnyLengthEndsAtAnyLineEnd) {
    for (const std::size_t length : {1, 255, 256, 257, 512}) {
        const std::string line(length, 'x');
        for (const char* end : {"\n", "\r", "\r\n"}) {
            const std::string text = std::string(line).append(end).append(line);
            LineReader lines(text);
            EXPECT_EQ(lines.next().value().text, line);
            EXPECT_EQ(lines.next().value().text, line);
            EXPECT_FALSE(lines.next());
        }
    }
}

} // namespace
} // namespace skn::test
