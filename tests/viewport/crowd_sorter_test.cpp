#include "tests/support/testing.h"
#include "viewport/crowd_sorter.h"

#include <glm/gtc/matrix_transform.hpp>

namespace boneless {
namespace {

class CrowdSorterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The second instance stands 100 m left and ahead of the first, the third 100 m left, and the fourth 100 m ahead.
    static void cullsAndGivesTheCoarsestLevelWithinTwoPixels()
    {
        Bake bake;
        bake.manifest.bounds = {Vec3(-1), Vec3(1)};
        bake.lods = {{{}, 0.01}, {{}, 0.1}, {{}, 1}};
        // It sees 500 pixels of a metre at 1 m, and so 2 pixels of 0.1 m at 25 m, and of 0.01 m at 2.5 m.
        const Mat4 lens = glm::perspective(glm::radians(90.0F), 1.5F, 0.1F, 1000.0F);
        const auto sortedFrom = [&](float distance) {
            CrowdSorter sorter;
            sorter.sort(bake, Vec3(100), 4, lens * glm::translate(Mat4(1), Vec3(0, 0, -distance)), 1000);
            return std::pair(sorter.order(), sorter.starts());
        };
        QCOMPARE(sortedFrom(3).first, (std::vector<float>{0, 1, 3}));
        QCOMPARE(sortedFrom(3).second, (std::vector{0, 1, 1, 3, 3}));
        QCOMPARE(sortedFrom(25).second, (std::vector{0, 0, 1, 3, 3}));
        QCOMPARE(sortedFrom(27).second, (std::vector{0, 0, 0, 3, 3}));
        QCOMPARE(sortedFrom(200).second, (std::vector{0, 0, 0, 2, 4}));
    }
};

REGISTER_TEST(CrowdSorterTest)

} // namespace
} // namespace boneless

#include "crowd_sorter_test.moc"
