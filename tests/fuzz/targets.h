#pragma once

#include <QByteArray>

#include <map>
#include <string>

namespace boneless {

/// Each takes any bytes through one parser and on into what uses its result. Only an Error may come of it.
const std::map<std::string, void (*)(const QByteArray&)>& fuzzTargets();

/// Runs a target, and returns whether it accepted the bytes.
bool runFuzzTarget(const std::string& name, const QByteArray& bytes);

} // namespace boneless
