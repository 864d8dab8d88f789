#include "io/translation.hpp"
#include "support/files.hpp"

#include <QCoreApplication>
#include <QTranslator>

namespace skn::test {
namespace {

/// Gives one answer for every text.
class FixedTranslation : public QTranslator {
public:
    explicit FixedTranslation(QString answer) : answer_(std::move(answer)) {
        QCoreApplication::installTranslator(this);
    }
    QString translate(const char*, const char*, const char*, int) const override { return answer_; }
    bool isEmpty() const override { return false; }

private:
    QString answer_;
};

TEST(Translation, EnglishPluralsNeedNoTranslator) {
    EXPECT_EQ(i18np("%n box", "%n boxes", 0), "0 boxes");
    EXPECT_EQ(i18np("%n box", "%n boxes", 1), "1 box");
    EXPECT_EQ(i18np("%n box in {}", "%n boxes in {}", 5'000'000'000, "all"), "5000000000 boxes in all");
    EXPECT_EQ(i18np("{} and %n more", 1, "a"), "a and 1 more");
}

TEST(Translation, ArgumentsMayBeReorderedAndAreNeverExpanded) {
    const FixedTranslation translation("{1}, %n, {0}");
    EXPECT_EQ(i18np("{} {} %n", 3, "%n {1}", "%1 {}"), "%1 {}, 3, %n {1}");
}

TEST(Translation, ABrokenOneGivesWayToEnglish) {
    for (const char* broken : {"{", "}", "{} {}", "{7}", "{name}", "{:d}"}) {
        const FixedTranslation translation(broken);
        EXPECT_EQ(i18n("By {}", "me"), "By me") << broken;
        EXPECT_EQ(i18np("%n box of {}", "%n boxes of {}", 1, "mine"), "1 box of mine") << broken;
    }
}

} // namespace
} // namespace skn::test
