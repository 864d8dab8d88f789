#include "fuzz/targets.hpp"
#include "support/files.hpp"

namespace skn::test {
namespace {

TEST(FuzzInputs, AllPassTheirTargets) {
    for (const auto& [name, target] : fuzz::targets()) {
        const QStringList inputs = pathsIn(dataPath(qformat("fuzz/{}", name)));
        EXPECT_FALSE(inputs.isEmpty()) << name;
        for (const QString& input : inputs)
            EXPECT_NO_THROW(target(must(readFile(input)))) << input.toStdString();
    }
}

} // namespace
} // namespace skn::test
