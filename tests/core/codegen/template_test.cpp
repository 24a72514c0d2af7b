#include "core/codegen/template.h"
#include "tests/support/testing.h"

namespace boneless {
namespace {

class TemplateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void fillsKeysAndListsOnce()
    {
        QCOMPARE(fillTemplate("{{A}}\n#each L\n{{INDEX}}{{B}}{{A}}\n#end\n", {{"A", "{{B}}"}},
                              {{"L", {{{"B", "x"}}, {{"B", "y"}}}}}),
                 "{{B}}\n0x{{B}}\n1y{{B}}\n");
    }

    static void selectsLinesByFeature()
    {
        const Features features{{"ON", true}, {"OFF", false}};
        const QString text = "a\n#if OFF\nb\n#elif !OFF\nc\n#else\nd\n#endif\n// #if ON\ne\n// #endif\n    #if OWN";
        QCOMPARE(selectFeatures(text, features), "a\nc\ne\n    #if OWN");
        QCOMPARE(selectFeatures(text, features, "ON"), "e");
    }

    static void refusesWhatItDoesNotKnow()
    {
        CHECK_REFUSED(fillTemplate("{{PREFX}}", {{"PREFIX", "p"}}), "key PREFX");
        CHECK_REFUSED(fillTemplate("#each CLIPS\nx\n#end\n", {}, {{"CLIP", {}}}), "key CLIPS");
        CHECK_REFUSED(selectFeatures("#if OFF\n#if ZONE\n#endif\n#endif", {{"OFF", false}}), "feature ZONE");
        CHECK_REFUSED(selectFeatures("#if OFF", {{"OFF", false}}), "ends each #if");
        CHECK_REFUSED(selectFeatures("#endif", {}), "#if before");
    }
};

REGISTER_TEST(TemplateTest)

} // namespace
} // namespace boneless

#include "template_test.moc"
