#include "support/program.hpp"

#include <QRegularExpression>

namespace skn::test {
namespace {

using Usage = WithProgram;

QStringList capturesOf(const QString& text, const QString& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

TEST_F(Usage, WrongUsageExitsWithTwo) {
    for (const QString line :
         {"", "paint", "render starter", "render starter -o a.tiff", "render starter --level 2-3 -o a.png",
          "render starter --level 0 -o a.png", "render starter --tile 0 -o a.png",
          "render starter --filter blurry -o a.png", "render starter -o {name}.png",
          "render starter --grid 4 -o a.png", "convert pixel -o a.txt", "solutions", "info",
          "animate starter --speed 0 -o a.gif"}) {
        const Outcome outcome = sknkit(line.split(' ', Qt::SkipEmptyParts));
        EXPECT_EQ(outcome.status, 2) << line.toStdString();
        EXPECT_NE(outcome.err, "");
        EXPECT_EQ(outcome.out, "");
    }
    EXPECT_TRUE(names({}).isEmpty());
}

TEST_F(Usage, EveryCommandHasExamplesAndIsInTheManual) {
    QString manual;
    for (const QString& page : pathsIn(sourcePath("docs"), {"*.md"}))
        manual += must(readFile(page));
    const QString manPage = must(readFile(sourcePath("packaging/sknkit.6")));
    const QStringList commands = capturesOf(ok({"--help"}).out, R"(^  ([a-z]+)   )");
    EXPECT_EQ(commands.size(), 25);
    for (const QString& command : commands) {
        const QString help = ok({command, "--help"}).out;
        EXPECT_THAT(help, HasText("Examples:\n  sknkit " + command));
        EXPECT_THAT(manPage, HasText("\\fB" + command));
        for (const QString& option : capturesOf(help, R"(^  (--[a-z-]+))") + QStringList('`' + command))
            EXPECT_TRUE(manual.contains(option)) << option.toStdString();
    }
    EXPECT_TRUE(QString(ok({"--version"}).out).contains(QRegularExpression(R"(^sknkit \d+\.\d+\.\d+$)")));
}

TEST_F(Usage, EveryCodeIsExplained) {
    const QString manual = must(readFile(sourcePath("docs/checks.md")));
    for (const QString code : codeNames)
        EXPECT_TRUE(manual.contains('`' + code + '`')) << code.toStdString();
}

TEST_F(Usage, WithoutADisplayTheAppPointsToRender) {
    if (onWindows)
        GTEST_SKIP() << "Windows always has a display";
    for (const char* command : {"play", "studio"}) {
        const Outcome outcome = sknkit({command});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, testing::AllOf(HasText("display"), HasText("sknkit render")));
    }
}

TEST_F(Usage, TheCommandLineDoesNotLoadWidgets) {
    EXPECT_THAT(run("ldd", {programPath()}).out,
                testing::AllOf(HasText("Qt6Gui"), testing::Not(HasText("Qt6Widgets"))));
}

} // namespace
} // namespace skn::test
