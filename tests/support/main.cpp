#include "io/system.hpp"

#include <QCoreApplication>
#include <gtest/gtest.h>

int main(int argc, char** argv) {
    skn::os::startProgram(argc, argv);
    testing::InitGoogleTest(&argc, argv);
    const QCoreApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
