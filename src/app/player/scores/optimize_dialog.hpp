#pragma once

#include "solver/verdict.hpp"

#include <QComboBox>

#include <chrono>

namespace skn {

struct OptimizeOrder {
    Metric metric = Metric::Moves;
    std::chrono::seconds time{60};
    PushRange range;
};

/// With `suggested`, it asks for a range of that many `pushes` too. Nothing if the user gives up.
std::optional<OptimizeOrder> askHowToOptimize(QWidget& parent, const QString& title, const QString& about,
                                              std::optional<PushRange> suggested = {}, int pushes = 0);

QComboBox* metricChoice();
Metric metricOf(const QComboBox& choice);

} // namespace skn
