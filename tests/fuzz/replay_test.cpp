#include "fuzz/targets.hpp"
#include "support/files.hpp"

#include <QRandomGenerator>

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

TEST(FuzzInputs, AsepriteFilesAndAnimationsPassWhenDamagedAtRandom) {
    QRandomGenerator random(1);
    for (const char* name : {"aseprite", "animation"}) {
        for (const QString& input : pathsIn(dataPath(qformat("fuzz/{}", name)))) {
            const QByteArray seed = must(readFile(input));
            for (int round = 0; round < 500; ++round) {
                QByteArray bytes = round % 10 == 0 ? seed.left(1 + random.bounded(seed.size())) : seed;
                for (int change = 0; change <= round % 3; ++change)
                    bytes[random.bounded(bytes.size())] =
                        static_cast<char>(random.bounded(round % 2 == 0 ? 4 : 256));
                EXPECT_NO_THROW(fuzz::targets().at(name)(bytes)) << bytes.toHex().toStdString();
            }
        }
    }
}

} // namespace
} // namespace skn::test
