<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>DiceWording</name>
    <message numerus="yes">
        <source>%n white %1</source>
        <translation>
            <numerusform>%n white %1</numerusform>
            <numerusform>%n white %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n red %1</source>
        <translation>
            <numerusform>%n red %1</numerusform>
            <numerusform>%n red %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blue %1</source>
        <translation>
            <numerusform>%n blue %1</numerusform>
            <numerusform>%n blue %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n yellow %1</source>
        <translation>
            <numerusform>%n yellow %1</numerusform>
            <numerusform>%n yellow %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n black %1</source>
        <translation>
            <numerusform>%n black %1</numerusform>
            <numerusform>%n black %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n green %1</source>
        <translation>
            <numerusform>%n green %1</numerusform>
            <numerusform>%n green %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n purple %1</source>
        <translation>
            <numerusform>%n purple %1</numerusform>
            <numerusform>%n purple %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n orange %1</source>
        <translation>
            <numerusform>%n orange %1</numerusform>
            <numerusform>%n orange %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pink %1</source>
        <translation>
            <numerusform>%n pink %1</numerusform>
            <numerusform>%n pink %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other %1</source>
        <translation>
            <numerusform>%n other %1</numerusform>
            <numerusform>%n other %1</numerusform>
        </translation>
    </message>
</context>
</TS>
