#include "support/program.hpp"

#include <QJsonDocument>
#include <QRegularExpression>

/// Walks tests/data/conformance. Its README says what a case looks like.
namespace skn::test {
namespace {

/// Objects may have more fields than are expected; all else must be equal.
bool matchesJson(const QJsonValue& actual, const QJsonValue& expected) {
    if (expected.isObject())
        return std::ranges::all_of(expected.toObject().keys(), [&](const QString& key) {
            return expected[key].isNull() ? actual[key].isUndefined()
                                          : matchesJson(actual[key], expected[key]);
        });
    if (expected.isArray())
        return std::ranges::equal(
            actual.toArray(), expected.toArray(),
            [](const QJsonValue& one, const QJsonValue& other) { return matchesJson(one, other); });
    return actual == expected;
}

QStringList conformanceCases() {
    QStringList cases;
    for (const char* folder : {"skn", "jsoko", "levels"})
        for (const QString& expectation : pathsIn(dataPath(qformat("conformance/{}", folder)), {"*.json"}))
            cases << expectation.chopped(5);
    return cases;
}

class Conformance : public WithProgram, public testing::WithParamInterface<QString> {};

TEST_P(Conformance, Case) {
    const QJsonObject expected = QJsonDocument::fromJson(must(readFile(GetParam() + ".json"))).object();
    ASSERT_TRUE(expected.contains("info") || expected.contains("messages"));
    const Outcome info = sknkit({"info", "--json", GetParam()});
    EXPECT_EQ(info.status, expected.contains("info") ? 0 : 1) << info.err.toStdString();
    EXPECT_TRUE(matchesJson(info.json(), expected["info"].toObject())) << info.out.toStdString();

    const bool isSkin = !GetParam().contains("/conformance/levels/");
    const QStringList messages =
        (isSkin ? sknkit({"check", GetParam()}) : info).err.split('\n', Qt::SkipEmptyParts);
    const QJsonArray patterns = expected["messages"].toArray();
    ASSERT_EQ(messages.size(), patterns.size()) << messages.join('\n').toStdString();
    for (qsizetype index = 0; index < messages.size(); ++index)
        EXPECT_TRUE(messages[index].contains(QRegularExpression('^' + QRegularExpression::escape(GetParam()) +
                                                                ':' + patterns[index].toString())))
            << messages[index].toStdString();
}

INSTANTIATE_TEST_SUITE_P(Files, Conformance, testing::ValuesIn(conformanceCases()), [](const auto& each) {
    return QString(each.param).section('/', -2).replace(QRegularExpression("\\W"), "_").toStdString();
});

} // namespace
} // namespace skn::test
